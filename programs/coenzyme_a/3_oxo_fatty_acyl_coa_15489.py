"""A thioester of coenzyme A with a ketone group at C-3 of its fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:15489", "3-oxo-fatty acyl-CoA", exact=True, scope="is", within="oxo-fatty acyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.has(3, "[CX3](=O)([#6])[#6]"),
        "a ketone group at C-3 of its fatty acyl chain",
    )
