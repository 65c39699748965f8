"""Oligosaccharides that hold a residue of a named amino sugar."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@series(exact=True, scope="contains", within="glycan", rows=[
    row("CHEBI:22485", "glucosamine oligosaccharide", "glucosamine"),
    row("CHEBI:22484", "galactosamine oligosaccharide", "galactosamine"),
])  # fmt: skip
def classify(molecule: Molecule, name: str) -> Verdict:
    return pick(
        modified_glycans(molecule),
        f"oligosaccharide with a {name} residue",
        lambda glycan: any(sugar.name == name for sugar in glycan.residues),
    )
