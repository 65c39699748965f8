"""A glycan of five units, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:59268",
    "amino pentasaccharide",
    exact=True,
    scope="contains",
    within="pentasaccharide derivative",
    screen=("NC~C~O", "NC~C~C~O"),
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 5, amino=True)
