"""Suggested by a phosphate ester, with a net negative charge, on a glycerolipid or sphingolipid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:62643", "anionic phospholipid", exact=False, scope="is", screen="[#6]OP(=O)(O)[O-]")
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.find("[#6]OP(=O)(O)O")
    if not phosphates or molecule.charge >= 0:
        return no("is not an anionic phosphate ester")
    if glycerolipids(molecule) or sphingoids(molecule):
        return yes("has a phosphate ester and a lipid chain", phosphates)
    return no("has no glycerolipid or sphingolipid backbone")
