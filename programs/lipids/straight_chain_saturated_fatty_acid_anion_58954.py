"""A saturated fatty acid anion whose carbons all lie in one unbranched open chain."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:58954",
    "straight-chain saturated fatty acid anion",
    exact=True,
    scope="is",
    within="saturated fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.anchors("[R]") - molecule.find("C1OC1"):
        return no("has a ring other than an epoxide", atoms)
    return pick(
        acid_chains(molecule),
        "unbranched open fatty chain that holds all its carbons",
        lambda chain: (
            chain.straight
            and chain.carbons == molecule.elements["C"]
            # Pyruvate and the halopropionates have too little chain left to be fatty.
            and (chain.carbons > 3 or set(chain.kinds) <= {"hydroxy"})
        ),
    )
