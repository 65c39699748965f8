"""Has an anionic oxygen on a halogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33443",
    "halogen oxoanion",
    exact=True,
    scope="is",
    within=(
        "inorganic anion",
        "polyatomic anion",
        "halogen molecular entity",
        "heteroatomic molecular entity",
        "oxygen molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "anionic oxygen| on a halogen", "[OX1-][F,Cl,Br,I]")
