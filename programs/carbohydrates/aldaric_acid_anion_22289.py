"""The anion of an open, unbranched sugar with a carboxy group at each end."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.picking import pick


@program(
    "CHEBI:22289",
    "aldaric acid anion",
    exact=True,
    scope="is",
    within=("carbohydrate acid anion", "dicarboxylic acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_groups(molecule, "[OX1-]"),
        "straight, saturated sugar chain with two acid ends and at most one oxo group",
        lambda chain: (
            chain.straight
            and chain.carbons == molecule.elements["C"]
            and chain.kinds["carboxy"]
            and chain.saturated
            and chain.kinds["oxo"] < 2
        ),
    )
