"""A disaccharide with arabinose at its reducing end."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:145707", "glycosylarabinose", exact=True, scope="is", within="disaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "disaccharide with arabinose at its reducing end",
        lambda glycan: glycan.root and glycan.root.name == "arabinose",
    )
