"""A parent sugar with a potential aldehyde at C-1, and a hydroxy group on every other carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:15693", "aldose", exact=True, scope="is", within="monosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "polyhydroxy chain with a potential aldehyde at C-1 and no deoxy, keto or anhydro group",
        lambda sugar: (
            sugar.kind == "aldose"
            and sugar.centre == 1
            and not sugar.deoxy
            and not sugar.locants("anhydro")
            and set(sugar.locants("oxo")) <= {1}
            and not molecule.has("C=C")
        ),
    )
