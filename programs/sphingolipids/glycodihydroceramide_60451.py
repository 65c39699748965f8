"""A dihydroceramide with a glycosyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.sphingolipids import sphingoids


@program("CHEBI:60451", "glycodihydroceramide", exact=True, scope="is", within="N-acylsphinganine")
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if unit.head and unit.head.fits(based_on("glycosyl")):
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks a glycosyl group at C-1 of its base")
