"""A fatty aldehyde with CH2 groups at C-2 and C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, some_chain


@program(
    "CHEBI:84587", "2,3-saturated fatty aldehyde", exact=True, scope="is", within="fatty aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain.has(2, "[CX4H2][CX4H2]"),
        "CH2 groups at C-2 and C-3",
    )
