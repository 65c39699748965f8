"""A gamma-lactone with a carbon-carbon double bond in its ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:50523",
    "butenolide",
    exact=True,
    scope="contains",
    within="gamma-lactone",
    screen=("O1C(=O)C=CC1", "O1C(=O)CC=C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "furan-2-one ring", "O1C(=O)C=C[C;!$(C=[O,S,N])]1", "O1C(=O)CC=C1"
    )
