"""A thioester of coenzyme A with a hydroxy group at C-3 of its acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:65260", "3-hydroxyacyl-CoA", exact=True, scope="is", within="hydroxyacyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: 3 in chain.positions("hydroxy") and chain.has(3, "[CX4][OH]"),
        "a hydroxy group at C-3 of its acyl group",
    )
