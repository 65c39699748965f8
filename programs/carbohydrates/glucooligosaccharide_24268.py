"""An oligosaccharide of glucose residues alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:24268", "glucooligosaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of glucose residues alone",
        lambda glycan: all(sugar.name == "glucose" for sugar in glycan.residues),
    )
