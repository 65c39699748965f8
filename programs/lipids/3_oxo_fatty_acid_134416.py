"""A fatty acid with an oxo group at C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:134416", "3-oxo fatty acid", exact=True, scope="is", within="oxo fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: 3 in chain.positions("oxo"), "an oxo group at C-3"
    )
