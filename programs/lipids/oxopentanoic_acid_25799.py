"""A fatty acid with a straight 5:0 chain with one oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program("CHEBI:25799", "oxopentanoic acid", exact=True, scope="is", within="oxo fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("5:0", oxo=1),
        "a straight 5:0 chain with one oxo group",
    )
