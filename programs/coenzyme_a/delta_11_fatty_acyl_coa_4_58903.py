"""The tetra-anion of a thioester of coenzyme A with a C=C bond between C-11 and C-12 of its
fatty acyl chain.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:58903",
    "Delta(11)-fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="unsaturated fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.geometry(11) is not None,
        "a C=C bond between C-11 and C-12 of its fatty acyl chain",
    )
