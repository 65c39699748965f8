"""Has a hydroxy group as well as a nitrile group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY, group_verdict


@program("CHEBI:24730", "hydroxynitrile", exact=True, scope="contains", within="nitrile")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "hydroxy group| as well as a nitrile group", HYDROXY)
