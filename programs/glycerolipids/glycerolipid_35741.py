"""A glycerol backbone with at least one acyl group or fatty ether chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.glycerolipids import glycerolipids


@program("CHEBI:35741", "glycerolipid", exact=True, scope="contains", screen="O[CH2]C(~O)[CH2]O")
def classify(molecule: Molecule) -> Verdict:
    for unit in glycerolipids(molecule):
        return yes(f"has {unit.description}", unit.atoms)
    return no("has no glycerol backbone with an acyl group or a long ether chain")
