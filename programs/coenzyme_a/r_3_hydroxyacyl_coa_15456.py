"""A thioester of coenzyme A with a 3-hydroxyacyl group configured as in (R)-3-hydroxybutanoate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:15456", "(R)-3-hydroxyacyl-CoA", exact=True, scope="is", within="3-hydroxyacyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.side(3) == "D",
        "a 3-hydroxyacyl group configured as in (R)-3-hydroxybutanoate",
    )
