"""A fatty acid with a fluorine atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:60693", "fluoro fatty acid", exact=True, scope="is", within="halo fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(acid_chains(molecule), lambda chain: molecule.has("F"), "a fluorine atom")
