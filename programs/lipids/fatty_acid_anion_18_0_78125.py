"""A fatty acid anion with a chain of 18 carbons and no C=C bonds, with no other group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program(
    "CHEBI:78125",
    "fatty acid anion 18:0",
    exact=True,
    scope="is",
    within="saturated fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: has_composition(chain, "18:0"),
        "a chain of 18 carbons and no C=C bonds, with no other group",
    )
