"""Has an anionic site on an oxidised sulfur atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33482",
    "sulfur oxoanion",
    exact=True,
    scope="is",
    within=("chalcogen oxoanion", "sulfur molecular entity", "oxoanion"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "anionic site| on an oxidised sulfur atom", "[OX1-][#16]", "[SX1-]S=O"
    )
