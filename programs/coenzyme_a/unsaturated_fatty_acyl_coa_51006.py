"""A thioester of coenzyme A with a fatty acyl group that has a double or triple bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:51006", "unsaturated fatty acyl-CoA", exact=True, scope="is", within="fatty acyl-CoA"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.unsaturation,
        "a fatty acyl group that has a double or triple bond",
    )
