"""The tetra-anion of a thioester of coenzyme A with an acyl group that has CH2 groups at C-2 and
C-3.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:65111", "3-substituted propionyl-CoA(4-)", exact=True, scope="is", within="acyl-CoA(4-)"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.has(2, "[CX4H2]") and chain.has(3, "[CX4H2]"),
        "an acyl group that has CH2 groups at C-2 and C-3",
    )
