"""Glucosamine with a lactic acid ether on O-3, and its derivatives."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:25432",
    "muramic acids",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "glucosamine with a lactyl ether on O-3",
        lambda sugar: (
            sugar.name.endswith("glucosamine") and sugar.bears("O[CH]([CH3])C(=O)[OX2,N]", 3)
        ),
    )
