"""A carbohydrate with a sulfate ester; not its anion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:35724",
    "carbohydrate sulfate",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COS(=O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return no("is an anion, which ChEBI classes apart from the acid")
    return pick(
        carbohydrate_residues(molecule),
        "sugar with a sulfate ester",
        lambda sugar: sugar.locants("sulfate"),
    )
