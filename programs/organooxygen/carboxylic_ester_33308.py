"""Has a carboxylic ester group; azlactones and the esters of oximes and hydroxylamines count."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLIC_ESTER, O_ACYL_NITROGEN, group_verdict


@program(
    "CHEBI:33308",
    "carboxylic ester",
    exact=True,
    scope="contains",
    within=("ester", "carbonyl compound"),
    screen="[#6](=O)[#8X2][#6,#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "carboxylic ester group",
        CARBOXYLIC_ESTER,
        "[#6X3](=[OX1])@[#8X2]@[#6]=[#7]",
        O_ACYL_NITROGEN,
    )
