"""A fatty acid anion with a hydroperoxy group on an R-configured C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:147340",
    "(2R)-2-hydroperoxy fatty acid anion",
    exact=True,
    scope="is",
    within="hydroperoxy fatty acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            2 in chain.positions("hydroperoxy") and molecule.cip.get(chain.atoms[1]) == "R"
        ),
        "a hydroperoxy group on an R-configured C-2",
    )
