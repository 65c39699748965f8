"""A glycan of six units, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:61855",
    "amino hexasaccharide",
    exact=True,
    scope="contains",
    within="hexasaccharide derivative",
    screen=("NC~C~O", "NC~C~C~O"),
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 6, amino=True)
