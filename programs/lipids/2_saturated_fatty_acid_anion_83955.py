"""A fatty acid anion with a CH2 group at C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:83955", "2-saturated fatty acid anion", exact=True, scope="is", within="fatty acid anion"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: chain.has(2, "[CX4H2]"), "a CH2 group at C-2"
    )
