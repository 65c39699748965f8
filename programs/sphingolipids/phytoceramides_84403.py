"""A ceramide whose base has a hydroxy group at C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:84403", "phytoceramides", exact=True, scope="is", within="ceramide")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if unit.acyl and {3, 4} <= set(unit.oxygens) and not unit.base.kinds["oxo"]:
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks an N-acylated base with oxygen at C-3 and C-4")
