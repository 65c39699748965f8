"""A compound with an unfused, unsaturated five-membered ring that holds nitrogen, other than a
plain pyrroline.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:68452",
    "azole",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~*~*~*~*~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "azole", "[#7]1~*~*~*~*~1", drawn=True)
        .unfused_but_for_macrocycles()
        .unsaturated()
        .pick(
            lambda core: (
                len(core.unsaturated_atoms) > 2
                or core.bears("[OX1]")
                or len(molecule.find("[!#6]").intersection(core.atoms)) > 1
            ),
            "it is only a pyrroline",
        )
        .decide()
    )
