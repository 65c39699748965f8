"""A fatty acid with a saturated C4 chain with one methyl branch."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, has_composition, some_chain


@program(
    "CHEBI:38653",
    "methylbutyric acid",
    exact=True,
    scope="is",
    within=(
        "branched-chain saturated fatty acid",
        "short-chain fatty acid",
        "methyl-branched fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.length < 5 and has_composition(chain, "5:0") and len(chain.branches) == 1
        ),
        "a saturated C4 chain with one methyl branch",
    )
