"""A fatty alcohol with a CH2OH group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains
from molkind.chem.picking import pick


@program("CHEBI:142622", "primary fatty alcohol", exact=True, scope="is", within="fatty alcohol")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        alcohol_chains(molecule), "CH2OH group", lambda chain: molecule.has("[CX4H2][OX2H1]")
    )
