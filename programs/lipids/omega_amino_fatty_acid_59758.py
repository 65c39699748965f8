"""A fatty acid with an amino group at the far end of its chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:59758", "omega-amino fatty acid", exact=True, scope="is", within="amino fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.has(chain.length, "[CH2][NX3H2]"),
        "an amino group at the far end of its chain",
    )
