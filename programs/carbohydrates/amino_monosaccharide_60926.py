"""An amino sugar that is linked to no other sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import lone_residues


@program(
    "CHEBI:60926",
    "amino monosaccharide",
    exact=True,
    scope="contains",
    within="amino sugar",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        lone_residues(molecule),
        "lone sugar with an amino group in place of a hydroxy group",
        lambda sugar: sugar.amino and sugar.link != "C" and (sugar.centre or sugar.size > 5),
    )
