"""A glycan of ten residues, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


@program(
    "CHEBI:68691",
    "amino decasaccharide",
    exact=True,
    scope="contains",
    within="decasaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "glycan of exactly ten residues with an amino sugar",
        lambda glycan: glycan.size == 10 and any(sugar.amino for sugar in glycan.residues),
    )
