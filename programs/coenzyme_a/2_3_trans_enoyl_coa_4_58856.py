"""The tetra-anion of a thioester of coenzyme A with a trans C=C bond between C-2 and C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:58856", "2,3-trans-enoyl CoA(4-)", exact=True, scope="is", within="acyl-CoA(4-)")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.geometry(2) == "E",
        "a trans C=C bond between C-2 and C-3",
    )
