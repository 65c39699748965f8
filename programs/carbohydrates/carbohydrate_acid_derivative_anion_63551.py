"""The carboxylate of a substituted or bound sugar acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans, free_sugars
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:63551",
    "carbohydrate acid derivative anion",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="C(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    if free_sugars(molecule) or free_glycans(molecule):
        return no("is the anion of an unmodified sugar acid")
    return pick(
        sugars(molecule),
        "modified sugar acid with a carboxylate group",
        lambda sugar: sugar.locants("carboxylate") or sugar.bears("OC(C)C(=O)[O-]", 3),
    )
