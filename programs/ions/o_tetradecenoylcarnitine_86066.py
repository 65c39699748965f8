"""An O-acylcarnitine with a straight 14:1 acyl group with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, some_chain


@program(
    "CHEBI:86066", "O-tetradecenoylcarnitine", exact=True, scope="is", within="O-acylcarnitine"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: chain.fits("14:1"),
        "a straight 14:1 acyl group with no substituent",
    )
