"""A carbohydrate with an acyl group on one of its hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import carbohydrate_residues
from molkind.chem.picking import pick


@program(
    "CHEBI:52782",
    "O-acyl carbohydrate",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[CX4]OC=O",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "O-acylated sugar",
        lambda sugar: sugar.size > 3 and sugar.locants("acyloxy"),
    )
