"""A fatty aldehyde with a straight 11:1 chain with no substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, some_chain


@program(
    "CHEBI:133150", "undecenal", exact=True, scope="is", within="monounsaturated fatty aldehyde"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain.fits("11:1"),
        "a straight 11:1 chain with no substituent",
    )
