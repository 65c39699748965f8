"""An N-acyl sphingoid base. It may bear a sugar, an acyl group or a phosphate, but no phosphodiester head."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.sphingolipids import sphingoid_with, sphingoids


@program("CHEBI:17761", "ceramide", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    found = sphingoid_with(molecule, acyl="acyl", charge=0)
    for unit in sphingoids(molecule) if found else ():
        if unit.head and unit.head.oxygen in molecule.anchors("OP(=O)(O)O[#6]", "OP(=O)(O)[#6]"):
            return no(f"is a phosphosphingolipid, with {unit.head.name} at C-1", unit.head.atoms)
    return found
