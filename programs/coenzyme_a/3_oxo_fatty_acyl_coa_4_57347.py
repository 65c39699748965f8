"""The tetra-anion of a thioester of coenzyme A with a ketone group at C-3 of its fatty acyl
chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:57347",
    "3-oxo-fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within=("3-oxoacyl-CoA(4-)", "fatty acyl-CoA(4-)"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.has(3, "[CX3](=O)([#6])[#6]"),
        "a ketone group at C-3 of its fatty acyl chain",
    )
