"""A fatty acid anion with an unbranched chain with no ring but an epoxide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:59203",
    "straight-chain fatty acid anion",
    exact=True,
    scope="is",
    within="fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.straight and not molecule.has("[R;!r3]"),
        "an unbranched chain with no ring but an epoxide",
    )
