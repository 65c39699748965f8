"""Has a hydroxy group as well as an aldehyde group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, group_verdict


@program("CHEBI:50413", "hydroxyaldehyde", exact=True, scope="contains", within="aldehyde")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| as well as an aldehyde group", HYDROXY)
