"""A glycan of nine units, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:68818",
    "amino nonasaccharide",
    exact=True,
    scope="contains",
    within="glycan",
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 9, amino=True)
