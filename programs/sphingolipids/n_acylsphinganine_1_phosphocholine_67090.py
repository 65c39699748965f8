"""Sphinganine with an N-acyl group and phosphocholine at C-1, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:67090",
    "N-acylsphinganine-1-phosphocholine",
    exact=True,
    scope="is",
    within=("sphinganine-based sphingolipid", "sphingomyelin"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphinganine", acyl="acyl", head="phosphocholine", charge="zwitterion"
    )
