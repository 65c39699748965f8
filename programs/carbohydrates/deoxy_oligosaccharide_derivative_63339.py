"""A modified oligosaccharide with a deoxy sugar residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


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
