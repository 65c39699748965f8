"""An open chain with one hydroxy group on every carbon."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:17522", "alditol", exact=True, scope="is", within="carbohydrate")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[CX4]([OX2H])[OX2H]"):
        return no("is the hydrate of a carbonyl compound")
    return pick(
        free_sugars(molecule),
        "open polyol chain as its whole structure",
        lambda sugar: (
            sugar.kind == "alditol"
            and sugar.form == "open"
            and not sugar.deoxy
            and not sugar.branches
        ),
    )
