"""An N-acylsphingosine with a hydroxy group at the far end of its N-acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import some_chain
from molkind.chem.lipids.sphingolipids import ceramide_acyls


@program(
    "CHEBI:195362",
    "N-(omega-hydroxyacyl)-sphingosine",
    exact=True,
    scope="is",
    within="N-acylsphingosine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ceramide_acyls(molecule),
        lambda chain: chain.has(chain.length, "[CH2][OX2H1]"),
        "a hydroxy group at the far end of its N-acyl chain",
    )
