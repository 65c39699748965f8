"""An oligosaccharide of galactose residues alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import free_glycans
from molkind.chem.picking import pick


@program("CHEBI:24151", "galactooligosaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of galactose residues alone",
        lambda glycan: all(sugar.name == "galactose" for sugar in glycan.residues),
    )
