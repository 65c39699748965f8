"""A thioester of coenzyme A with a monocarboxylic 3-hydroxy fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import fatty_coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:20060",
    "3-hydroxy fatty acyl-CoA",
    exact=True,
    scope="is",
    within=("3-hydroxyacyl-CoA", "fatty acyl-CoA"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_coa_acyls(molecule),
        lambda chain: chain.has(3, "[CX4][OH]"),
        "a hydroxy group at C-3 of a monocarboxylic fatty acyl chain",
    )
