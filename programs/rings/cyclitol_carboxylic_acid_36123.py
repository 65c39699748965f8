"""A cyclitol with a carboxy group on its ring, as quinic acid has."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitols


@program(
    "CHEBI:36123",
    "cyclitol carboxylic acid",
    exact=True,
    scope="contains",
    within=("monocarboxylic acid", "carbocyclic compound"),
    screen="[CR]C(=O)O",
)
def classify(molecule: Molecule) -> Verdict:
    bearers = molecule.anchors("[CR]C(=O)[OH]")
    return pick(
        cyclitols(molecule),
        "cyclitol ring that bears a carboxy group",
        lambda ring: bearers.intersection(ring.ring),
    )
