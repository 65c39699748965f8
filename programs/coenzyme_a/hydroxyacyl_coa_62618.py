"""A thioester of coenzyme A with a hydroxy group on its acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:62618", "hydroxyacyl-CoA", exact=True, scope="is", within="acyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.positions("hydroxy"),
        "a hydroxy group on its acyl group",
    )
