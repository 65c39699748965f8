"""An acyclic hydrocarbon whose only unsaturation is one double bond."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import OLEFIN, count_verdict


@program("CHEBI:32878", "alkene", exact=True, scope="is", within="acyclic olefin")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("C#C"):
        return no("has a triple bond", atoms)
    return count_verdict(molecule, 1, "carbon-carbon double bond", OLEFIN)
