"""A modified or substituted glycan of seven units."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:63568",
    "heptasaccharide derivative",
    exact=True,
    scope="contains",
    within="glycan",
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 7)
