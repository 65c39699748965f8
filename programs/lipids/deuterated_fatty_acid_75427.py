"""A fatty acid with a deuterium atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:75427", "deuterated fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: molecule.has("[2#1]"), "a deuterium atom"
    )
