"""A single unsubstituted sugar with a free or potential aldehyde or ketone group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:35381", "monosaccharide", exact=True, scope="is", within="carbohydrate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "single sugar unit with a potential carbonyl group",
        lambda sugar: (
            sugar.centre
            or (
                sugar.form == "anhydro" and sugar.kind == "alditol" and not sugar.locants("anhydro")
            )
        ),
    )
