"""A fatty acid with a ring with a heteroatom in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:48847", "heterocyclic fatty acid", exact=True, scope="is", within="cyclic fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.skeleton & molecule.anchors("[#6]@[!#6]"),
        "a ring with a heteroatom in its chain",
    )
