"""The tetra-anion of a thioester of coenzyme A with a fatty acyl group that has exactly one C=C
bond.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:77331",
    "monounsaturated fatty acyl-CoA(4-)",
    exact=True,
    scope="is",
    within="unsaturated fatty acyl-CoA(4-)",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.double_bonds == 1 and not chain.triple_bonds,
        "a fatty acyl group that has exactly one C=C bond",
    )
