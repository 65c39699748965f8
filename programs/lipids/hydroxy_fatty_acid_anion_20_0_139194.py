"""A fatty acid anion with a chain of 20 carbons and no C=C bonds, with one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program(
    "CHEBI:139194",
    "hydroxy fatty acid anion 20:0",
    exact=True,
    scope="is",
    within=("hydroxy saturated fatty acid anion", "long-chain fatty acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: has_composition(chain, "20:0", hydroxy=1),
        "a chain of 20 carbons and no C=C bonds, with one hydroxy group",
    )
