"""An alkaloid with an isolated, saturated indolizidine skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP


@program("CHEBI:38511", "indolizidine alkaloid", exact=False, scope="contains", screen="[#7;x3]")
def classify(molecule: Molecule) -> Verdict:
    if synthetic := molecule.anchors(SYNTHETIC_GROUP):
        return no("has a group that is typical of synthetic compounds", synthetic)
    atoms = molecule.find("[CX4;x2]1[CX4;x2][CX4;x2]N2[CX4;x2][CX4;x2][CX4;x2][CH]2[CX4;x2]1")
    if not atoms:
        return no("has no isolated indolizidine skeleton")
    return yes("has an isolated indolizidine skeleton", atoms)
