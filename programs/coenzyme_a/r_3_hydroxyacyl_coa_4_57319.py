"""The tetra-anion of a thioester of coenzyme A with a 3-hydroxyacyl group configured as in
(R)-3-hydroxybutanoate.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:57319",
    "(R)-3-hydroxyacyl-CoA(4-)",
    exact=True,
    scope="is",
    within="3-hydroxy fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.side(3) == "D",
        "a 3-hydroxyacyl group configured as in (R)-3-hydroxybutanoate",
    )
