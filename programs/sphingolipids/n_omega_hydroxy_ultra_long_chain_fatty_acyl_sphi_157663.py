"""An N-acylsphingosine with an N-acyl chain of more than 27 carbons that ends in a hydroxy
group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import some_chain
from molkind.chem.lipids.sphingolipids import ceramide_acyls


@program(
    "CHEBI:157663",
    "N-(omega-hydroxy-ultra-long chain fatty acyl)sphingosine",
    exact=True,
    scope="is",
    within="N-(omega-hydroxyacyl)-sphingosine",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        ceramide_acyls(molecule),
        lambda chain: chain.length > 27 and chain.has(chain.length, "[CH2][OX2H1]"),
        "an N-acyl chain of more than 27 carbons that ends in a hydroxy group",
    )
