"""A fatty acyl-L-carnitine with a chain without multiple carbon-carbon bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, chain_unsaturation, some_chain


@program(
    "CHEBI:133445",
    "saturated fatty acyl-L-carnitine",
    exact=True,
    scope="is",
    within="fatty acyl-L-carnitine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: chain.saturated and not chain_unsaturation(chain),
        "a chain without multiple carbon-carbon bonds",
    )
