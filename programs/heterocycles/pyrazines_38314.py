"""A compound with an unsaturated pyrazine ring, other than a tautomer of a piperazinedione."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38314",
    "pyrazines",
    exact=True,
    scope="contains",
    within="diazines",
    screen="[#7]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrazine")
        .pick(is_free, "only within a larger ring system")
        .pick(
            lambda core: (
                core.aromatic
                or any(
                    map(
                        set(core.atoms).issuperset,
                        molecule.matches("C=C") + molecule.matches("[C;!$(C-[O,S,N])]=N"),
                    )
                )
            ),
            "it is only a piperazine, or a lactim or amidine of one",
        )
        .decide()
    )
