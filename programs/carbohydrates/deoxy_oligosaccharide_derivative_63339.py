"""A modified oligosaccharide with a deoxy sugar residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:63339",
    "deoxy oligosaccharide derivative",
    exact=True,
    scope="contains",
    within="deoxy sugar derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "modified oligosaccharide with a deoxy sugar",
        lambda glycan: any(sugar.deoxy and sugar.kind == "aldose" for sugar in glycan.residues),
    )
