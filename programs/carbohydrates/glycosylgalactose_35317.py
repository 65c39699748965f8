"""A disaccharide with galactose at its reducing end."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:35317", "glycosylgalactose", exact=True, scope="is", within="disaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "disaccharide with galactose at its reducing end",
        lambda glycan: glycan.root and glycan.root.name == "galactose",
    )
