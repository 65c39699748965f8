"""A glycan of eight units, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:71060",
    "amino octasaccharide",
    exact=True,
    scope="contains",
    within="octasaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 8, amino=True)
