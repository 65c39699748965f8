"""A glycosylated glycerol that is modified further, as in a glycoglycerolipid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.verdicts import glycosyl_alditols


@program(
    "CHEBI:63427",
    "glycosylglycerol derivative",
    exact=True,
    scope="contains",
    within="glycosyl alditol derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_alditols(molecule), "glycosylated glycerol", lambda sugar: sugar.name == "glycerol"
    )
