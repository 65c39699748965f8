"""A glycan of eight residues, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


@program(
    "CHEBI:71060",
    "amino octasaccharide",
    exact=True,
    scope="contains",
    within="octasaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "glycan of exactly eight residues with an amino sugar",
        lambda glycan: glycan.size == 8 and any(sugar.amino for sugar in glycan.residues),
    )
