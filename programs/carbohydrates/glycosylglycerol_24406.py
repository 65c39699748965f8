"""A glycosyl alditol in which an oxygen of glycerol bears a glycosyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.residues import sugars

GLYCEROL = "[OX2][CH2;!R][CH1;!R]([OX2])[CH2;!R][OX2]"


@program(
    "CHEBI:24406",
    "glycosylglycerol",
    exact=True,
    scope="is",
    within=("glycosyl alditol", "glycoside"),
)
def classify(molecule: Molecule) -> Verdict:
    glycerol = molecule.find(GLYCEROL)
    if not glycerol:
        return no("has an alditol other than glycerol")
    for sugar in sugars(molecule):
        if sugar.link == "O" and sugar.anomeric_group in glycerol:
            return yes("has a glycosyl group on an oxygen of glycerol", glycerol | sugar.atoms)
    return no("has a glycerol unit, but no glycosyl group on it", glycerol)
