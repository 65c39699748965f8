"""An O-acyl-L-carnitine with an acetyl or fatty acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, is_fatty
from molkind.chem.picking import pick


@program(
    "CHEBI:176910", "fatty acyl-L-carnitine", exact=True, scope="is", within="O-acyl-L-carnitine"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carnitine_acyls(molecule),
        "acetyl or fatty acyl group",
        lambda chain: (is_fatty(chain) and not chain.kinds["carboxy"]) or chain.fits("2:0"),
    )
