"""A thioester of coenzyme A with an oxo group on its fatty acyl chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program("CHEBI:61903", "oxo-fatty acyl-CoA", exact=True, scope="is", within="fatty acyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        coa_acyls(molecule),
        lambda chain: chain.positions("oxo"),
        "an oxo group on its fatty acyl chain",
    )
