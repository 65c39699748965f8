"""An oligosaccharide of galactose residues alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:24151", "galactooligosaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of galactose residues alone",
        lambda glycan: all(sugar.name == "galactose" for sugar in glycan.residues),
    )
