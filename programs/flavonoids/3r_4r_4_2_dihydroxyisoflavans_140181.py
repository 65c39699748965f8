"""A 4,2'-dihydroxyisoflavan with the 3R,4R configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:140181",
    "(3R,4R)-4,2'-dihydroxyisoflavans",
    exact=True,
    scope="contains",
    within="hydroxyisoflavans",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "isoflavan")
        .bearing("hydroxy group", "[OX2H]", at=("4", "2'"))
        .where(
            lambda core: (
                molecule.cip.get(core.at(3)) == "R" and molecule.cip.get(core.at(4)) == "R"
            ),
            "it is not stated to be (3R,4R)",
        )
        .called("(3R,4R)-isoflavan skeleton")
        .decide()
    )
