"""The tetra-anion of a thioester of coenzyme A with a saturated fatty acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:77332",
    "saturated fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule), lambda chain: chain.saturated, "a saturated fatty acyl group"
    )
