"""A compound with a pyrrole ring that has one double bond and no small ring fused to it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program(
    "CHEBI:23763",
    "pyrroline",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=("N1=CCCC1", "N1C=CCC1", "N1CC=CC1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrrole")
        .double_bonds(1)
        .unfused_but_for_macrocycles()
        .pick(
            lambda core: (
                not any(
                    array.cyclic and array.atoms.issuperset(core.atoms)
                    for array in pyrrole_arrays(molecule)
                )
            ),
            "only as part of a corrin or porphyrin",
        )
        .called("dihydropyrrole ring")
        .decide()
    )
