"""A fatty acid with an amino group on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:59650", "amino fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.skeleton & molecule.anchors("[CX4][NX3;!$(N~O)]"),
        "an amino group on its chain",
    )
