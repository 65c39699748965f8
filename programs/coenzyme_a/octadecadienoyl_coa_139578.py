"""A thioester of coenzyme A with a straight, unsubstituted 18:2 acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:139578",
    "octadecadienoyl-CoA",
    exact=True,
    scope="is",
    within="unsaturated fatty acyl-CoA",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.fits("18:2"),
        "a straight, unsubstituted 18:2 acyl chain",
    )
