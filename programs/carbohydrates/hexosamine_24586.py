"""A hexose in which an amino group stands for an alcoholic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    carbohydrate_residues,
)


@program("CHEBI:24586", "hexosamine", exact=True, scope="contains", within="amino sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "hexose with an amino group in place of a hydroxy group",
        lambda sugar: sugar.size == 6 and sugar.kind in ("aldose", "ketose") and sugar.amino,
    )
