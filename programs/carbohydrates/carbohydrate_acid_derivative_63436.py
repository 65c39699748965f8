"""A compound in which a sugar acid is substituted, bound, esterified or amidated; not its anion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues, free_sugars, is_unmodified


@program(
    "CHEBI:63436",
    "carbohydrate acid derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("O~CC(=O)[O,N,S]", "O~C~CC(=O)[O,N,S]", "OCC~CC(=O)O"),
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule) and free_sugars(molecule):
        return no("is an unmodified monosaccharide")
    return pick(
        carbohydrate_residues(molecule),
        "modified sugar acid",
        lambda sugar: (
            sugar.locants("carboxy", "ester", "amide")
            or (sugar.size == 6 and sugar.bears("OC(C)C(=O)[OH,N]", 3))
        ),
    )
