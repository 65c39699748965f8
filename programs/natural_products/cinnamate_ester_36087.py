"""An ester of cinnamic acid or of a substituted cinnamic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:36087", "cinnamate ester", exact=True, scope="contains", screen="OC(=O)C=Cc")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "cinnamate ester group", "C(=O)(-!@O[#6;!$(*=O)])C=!@C-!@c1ccccc1"
    )
