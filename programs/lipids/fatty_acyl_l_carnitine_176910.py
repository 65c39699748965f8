"""An O-acyl-L-carnitine with an acetyl or fatty acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, is_fatty, some_chain


@program(
    "CHEBI:176910", "fatty acyl-L-carnitine", exact=True, scope="is", within="O-acyl-L-carnitine"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: (is_fatty(chain) and not chain.kinds["carboxy"]) or chain.fits("2:0"),
        "an acetyl or fatty acyl group",
    )
