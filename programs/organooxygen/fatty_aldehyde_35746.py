"""The aldehyde of an open-chain fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, some_chain


@program("CHEBI:35746", "fatty aldehyde", exact=True, scope="is", screen="[CX3H1](=O)C")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: not molecule.charge,
        "one open, mostly hydrocarbon chain that ends in an aldehyde group, and little else",
    )
