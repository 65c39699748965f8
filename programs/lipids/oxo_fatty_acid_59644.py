"""A fatty acid with a ketone or aldehyde group on its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:59644", "oxo fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.skeleton & molecule.anchors("[CX3;H1,$(*([#6])[#6])]=O"),
        "a ketone or aldehyde group on its chain",
    )
