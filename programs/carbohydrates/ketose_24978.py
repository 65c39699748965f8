"""A parent ketonic sugar, or its hemiketal: a polyhydroxy ketone with no deoxy or further keto group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:24978", "ketose", exact=True, scope="is", within="monosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "polyhydroxy chain with one potential ketone group and no deoxy or anhydro group",
        lambda sugar: (
            sugar.kind == "ketose"
            and len(sugar.ketones) == 1
            and sugar.form != "anhydro"
            and not (
                sugar.deoxy or sugar.branches or sugar.locants("anhydro") or molecule.has("C=C")
            )
        ),
    )
