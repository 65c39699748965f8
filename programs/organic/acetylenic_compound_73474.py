"""Has a carbon-carbon triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:73474", "acetylenic compound", exact=True, scope="contains", screen="C#C")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbon-carbon triple bond", "C#C")
