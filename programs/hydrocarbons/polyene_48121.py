"""A hydrocarbon with several carbon-carbon double bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import OLEFIN, count_verdict


@program("CHEBI:48121", "polyene", exact=True, scope="is", within="olefin")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "carbon-carbon double bond", OLEFIN, or_more=True)
