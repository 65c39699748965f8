"""The tetra-anion of a thioester of coenzyme A with a trans C=C bond between C-3 and C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:58521", "trans-3-enoyl-CoA(4-)", exact=True, scope="is", within="acyl-CoA(4-)")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.geometry(3) == "E",
        "a trans C=C bond between C-3 and C-4",
    )
