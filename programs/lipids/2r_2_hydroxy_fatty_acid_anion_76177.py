"""A fatty acid anion with a hydroxy group on an R-configured C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:76177",
    "(2R)-2-hydroxy fatty acid anion",
    exact=True,
    scope="is",
    within="2-hydroxy fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: 2 in chain.positions("hydroxy") and molecule.cip.get(chain.atoms[1]) == "R",
        "a hydroxy group on an R-configured C-2",
    )
