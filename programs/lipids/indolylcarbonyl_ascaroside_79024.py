"""A hydroxy fatty acid ascaroside with 1H-indole-3-carbonyl on O-4 of its ascarylose."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import ascarosides

ALKOXY = "O[CX4;!$(C(O)[!#1;!#6])]"
INDOLE_ESTER = "OC(=O)c1[cH][nH]c2[cH][cH][cH][cH]c12"


@program(
    "CHEBI:79024",
    "4-O-(1H-indol-3-ylcarbonyl)ascaroside",
    exact=True,
    scope="is",
    within=("hydroxy fatty acid ascaroside", "1H-indole-3-carboxylate ester"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI classes apart from the neutral acid")
    return pick(
        ascarosides(molecule),
        "alkyl ascaroside with 1H-indole-3-carbonyl on O-4",
        lambda sugar: sugar.bears(ALKOXY, 1) and sugar.bears(INDOLE_ESTER, 4),
    )
