"""An O-acyl-L-carnitine with a straight 14:1 acyl group with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, some_chain


@program(
    "CHEBI:85449",
    "O-tetradecenoyl-L-carnitine",
    exact=True,
    scope="is",
    within=("O-tetradecenoylcarnitine", "fatty acyl-L-carnitine"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: chain.fits("14:1"),
        "a straight 14:1 acyl group with no substituent",
    )
