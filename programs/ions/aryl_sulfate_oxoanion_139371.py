"""Has an ionised sulfate group on an aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:139371",
    "aryl sulfate oxoanion",
    exact=True,
    scope="is",
    within="organosulfate oxoanion",
    screen="[SX4](Oc)(=O)(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ionised sulfate group| on an aromatic ring", "[SX4](Oc)(=O)(=O)[O-]"
    )
