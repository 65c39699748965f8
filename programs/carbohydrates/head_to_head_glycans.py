"""Disaccharides whose two anomeric carbons share an oxygen, as in sucrose and trehalose."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans, modified_glycans


@series(exact=True, scope="is", rows=[
    row("CHEBI:24407", "glycosyl glycoside", False, within="disaccharide"),
])  # fmt: skip
def classify(molecule: Molecule, modified: bool) -> Verdict:
    return pick(
        modified_glycans(molecule) if modified else free_glycans(molecule),
        "pair of sugars that are joined by their anomeric carbons",
        lambda glycan: glycan.size == 2 and glycan.head_to_head,
    )
