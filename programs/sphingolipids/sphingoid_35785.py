"""A free sphingoid base: no acyl group on nitrogen and no head group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:35785", "sphingoid", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if unit.acyl is None and not unit.modified and (unit.head is None or unit.head.kind == "H"):
            return yes(f"is {unit.description}", unit.atoms)
    return no("has an acyl group, a head group or another substituent on its sphingoid base")
