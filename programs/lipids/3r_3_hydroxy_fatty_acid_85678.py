"""A fatty acid with a hydroxy group on an R-configured C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:85678",
    "(3R)-3-hydroxy fatty acid",
    exact=True,
    scope="is",
    within="3-hydroxy fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: 3 in chain.positions("hydroxy") and molecule.cip.get(chain.atoms[2]) == "R",
        "a hydroxy group on an R-configured C-3",
    )
