"""A fatty acid with a bromine atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:61709", "bromo fatty acid", exact=True, scope="is", within="halo fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(acid_chains(molecule), lambda chain: molecule.has("Br"), "a bromine atom")
