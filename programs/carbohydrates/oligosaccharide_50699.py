"""A carbohydrate of a defined number of residues, joined by glycosidic bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:50699", "oligosaccharide", exact=True, scope="is", within="carbohydrate")
def classify(molecule: Molecule) -> Verdict:
    return pick(free_glycans(molecule), "chain of unsubstituted sugars as its whole structure")
