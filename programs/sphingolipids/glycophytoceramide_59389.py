"""A phytoceramide with a glycosyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:59389", "glycophytoceramide", exact=True, scope="is", within="phytoceramide")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if (
            unit.acyl
            and {3, 4} <= set(unit.oxygens)
            and unit.head
            and unit.head.fits(based_on("glycosyl"))
        ):
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks a glycosyl group on an N-acylated base with oxygen at C-3 and C-4")
