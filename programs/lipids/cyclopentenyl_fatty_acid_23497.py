"""A fatty acid with a cyclopentene ring in its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:23497",
    "cyclopentenyl fatty acid",
    exact=True,
    scope="is",
    within=("carbocyclic fatty acid", "unsaturated fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.skeleton & molecule.anchors("C1=CCCC1"),
        "a cyclopentene ring in its chain",
    )
