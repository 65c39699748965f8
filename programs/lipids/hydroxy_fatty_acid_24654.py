"""A fatty acid with an alcoholic or enolic hydroxy group on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:24654", "hydroxy fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.skeleton & molecule.anchors("[CX4][OX2H1]", "[CX3](=C)[OX2H1]"),
        "an alcoholic or enolic hydroxy group on its chain",
    )
