"""Butyric acid with two methyl branches and nothing else."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:38648",
    "dimethylbutyric acid",
    exact=True,
    scope="is",
    within=(
        "branched-chain saturated fatty acid",
        "short-chain fatty acid",
        "methyl-branched fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "four-carbon chain with two methyl branches and no other group",
        lambda chain: (
            chain.length == 4
            and chain.carbons == 6
            and len(chain.branches) == 2
            and not chain.substituents
        ),
    )
