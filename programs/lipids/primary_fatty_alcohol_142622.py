"""A fatty alcohol with a CH2OH group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program("CHEBI:142622", "primary fatty alcohol", exact=True, scope="is", within="fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule), lambda chain: molecule.has("[CX4H2][OX2H1]"), "a CH2OH group"
    )
