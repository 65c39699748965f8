"""An oligosaccharide of mannose residues alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:25174", "mannooligosaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of mannose residues alone",
        lambda glycan: all(sugar.name == "mannose" for sugar in glycan.residues),
    )
