"""A fatty acyl-L-carnitine with a hydroxy group on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import carnitine_acyls, some_chain


@program(
    "CHEBI:133449",
    "hydroxy-fatty acyl-L-carnitine",
    exact=True,
    scope="is",
    within="fatty acyl-L-carnitine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        carnitine_acyls(molecule),
        lambda chain: chain.kinds["hydroxy"],
        "a hydroxy group on its chain",
    )
