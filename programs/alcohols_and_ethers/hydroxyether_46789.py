"""Has an ether linkage and an alcohol group on one carbon skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALCOHOL, ether_oxygens
from molkind.chem.groups.units import pair_verdict


@program("CHEBI:46789", "hydroxyether", exact=True, scope="contains", within=("ether", "alcohol"))
def classify(molecule: Molecule) -> Verdict:
    ethers = "ether linkage", ether_oxygens(molecule) - molecule.anchors("O[CX4][O,S]")
    return pair_verdict(molecule, ethers, ("alcohol group", molecule.anchors(ALCOHOL)))
