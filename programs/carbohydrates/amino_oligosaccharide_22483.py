"""An oligosaccharide with an amino sugar residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:22483",
    "amino oligosaccharide",
    exact=True,
    scope="contains",
    within="glycan",
    screen=("NC~C~O", "NC~C~C~O"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "oligosaccharide with an amino sugar",
        lambda glycan: any(sugar.amino for sugar in glycan.residues),
    )
