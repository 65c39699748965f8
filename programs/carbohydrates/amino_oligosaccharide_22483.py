"""An oligosaccharide with an amino sugar residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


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
