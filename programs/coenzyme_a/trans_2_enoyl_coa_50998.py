"""A thioester of coenzyme A with a trans C=C bond between C-2 and C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:50998", "trans-2-enoyl-CoA", exact=True, scope="is", within="2-enoyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.geometry(2) == "E",
        "a trans C=C bond between C-2 and C-3",
    )
