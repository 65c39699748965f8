"""Has an anionic site on an oxidised chalcogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33485",
    "chalcogen oxoanion",
    exact=True,
    scope="is",
    within="oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "anionic site| on an oxidised chalcogen", "[OX1-][#16,#34,#52]", "[SX1-]S=O"
    )
