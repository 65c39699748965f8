"""A glycan of ten units, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:68691",
    "amino decasaccharide",
    exact=True,
    scope="contains",
    within="decasaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 10, amino=True)
