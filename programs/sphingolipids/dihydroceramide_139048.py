"""A ceramide whose base is saturated and has no hydroxy group at C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:139048", "dihydroceramide", exact=True, scope="is", within="N-acylsphingoid")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if unit.acyl and unit.base.saturated and unit.oxygens == (1, 3):
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks an N-acylated, saturated base with oxygen at C-1 and C-3 alone")
