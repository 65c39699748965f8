"""A ceramide with oxygen at C-1 of its base and a hydroxy group at C-3."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:83273", "N-acylsphingoid", exact=True, scope="is", within="ceramide")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if unit.acyl and {1, 3} <= set(unit.oxygens):
            # ChEBI extends the class to the glycosides of natural ceramides only.
            if unit.base.side(3) == "L" and unit.head and unit.head.kind != "H":
                return no("has a head group on a base with an inverted C-3", unit.base.skeleton)
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks an N-acylated base with singly bonded oxygen at C-1 and C-3")
