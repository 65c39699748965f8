"""Suggested by a sulfated chain of glucosamine and uronic acid residues, with the C=C that heparinase leaves."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    modified_glycans,
)
from molkind.chem.sugars.glycans import Glycan


@program(
    "CHEBI:139173",
    "heparin oligosaccharide",
    exact=False,
    scope="is",
    within="oligosaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or not molecule.has("O[CH]1OC(C(=O)O)=CCC1"):
        return no("is no neutral glycan that ends in a 4,5-unsaturated uronic acid")

    def is_heparin(glycan: Glycan) -> bool:
        others = [sugar for sugar in glycan.residues if sugar.kind != "uronic acid"]
        return 2 * len(others) == glycan.size and all(
            sugar.name == "glucosamine" for sugar in others
        )

    return pick(
        modified_glycans(molecule), "chain of glucosamine and uronic acid residues", is_heparin
    )
