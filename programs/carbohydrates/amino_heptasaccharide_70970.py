"""A glycan of seven units, at least one of them an amino sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import saccharide_derivative_verdict


@program(
    "CHEBI:70970",
    "amino heptasaccharide",
    exact=True,
    scope="contains",
    within="glycan",
    screen=("NC~C~O", "NC~C~C~O"),
)
def classify(molecule: Molecule) -> Verdict:
    return saccharide_derivative_verdict(molecule, 7, amino=True)
