"""Has a hydroxy group and a nitrile group on one carbon skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.groups.nitrogen import NITRILE
from molkind.chem.groups.units import pair_verdict


@program("CHEBI:24730", "hydroxynitrile", exact=True, scope="contains", within="nitrile")
def classify(molecule: Molecule) -> Verdict:
    hydroxy = "hydroxy group", molecule.anchors(HYDROXY)
    return pair_verdict(molecule, ("nitrile group", molecule.anchors(NITRILE)), hydroxy)
