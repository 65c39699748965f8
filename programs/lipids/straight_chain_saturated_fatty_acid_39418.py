"""A saturated fatty acid with an unbranched chain, which bears at most a few oxygen or halogen
atoms.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:39418",
    "straight-chain saturated fatty acid",
    exact=True,
    scope="is",
    within=("straight-chain fatty acid", "saturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "saturated, unbranched and mostly hydrocarbon chain with no side group but oxygen or halogen",
        lambda chain: (
            set(chain.kinds) <= {"hydroxy", "oxo", "hydroperoxy", "halo"}
            and 2 * len(chain.substituents) < chain.carbons
            # Pyruvic acid and the halopropionic acids have too little chain left to be fatty.
            and (chain.carbons > 3 or set(chain.kinds) <= {"hydroxy"})
        ),
    )
