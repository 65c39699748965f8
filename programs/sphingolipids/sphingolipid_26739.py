"""A sphingoid base, or a compound built on one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:26739", "sphingolipid", exact=True, scope="contains", screen="NCC(~O)C~[#6]~[#6]~[#6]"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule)
