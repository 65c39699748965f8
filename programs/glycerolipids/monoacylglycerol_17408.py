"""Glycerol with one acyl group, whose other oxygens are free or alkylated, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17408",
    "monoacylglycerol",
    exact=True,
    scope="is",
    screen=(
        "[#6]C(=O)O[CH2][CH1]([OX2])[CH2][OX2]",
        "[#6]C(=O)O[CH1]([CH2][OX2])[CH2][OX2]",
        "[2H]C(O)C(O)CO",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H|ether", "H|ether", unordered=3, charge=0)
