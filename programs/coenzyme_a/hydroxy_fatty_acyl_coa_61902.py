"""A thioester of coenzyme A with a monocarboxylic hydroxy fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import fatty_coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:61902",
    "hydroxy fatty acyl-CoA",
    exact=True,
    scope="is",
    within=("hydroxyacyl-CoA", "fatty acyl-CoA"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_coa_acyls(molecule),
        lambda chain: chain.positions("hydroxy"),
        "a hydroxy group on a monocarboxylic fatty acyl chain",
    )
