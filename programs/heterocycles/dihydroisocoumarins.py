"""A compound with a 3,4-dihydroisocoumarin that has no further ring fused on."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:76546",
    "dihydroisocoumarins",
    exact=True,
    scope="contains",
    within="isochromanes",
    screen="O=C1O[CX4][CX4]c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "isochromane", "C1OCCc2ccccc12", drawn=True)
        .unfused()
        .pick(
            lambda core: molecule.anchors("C1(=O)O[CX4][CX4]cc1").intersection(core.atoms),
            "it is no 3,4-dihydroisocoumarin",
        )
        .called("3,4-dihydroisocoumarin skeleton")
        .decide()
    )
