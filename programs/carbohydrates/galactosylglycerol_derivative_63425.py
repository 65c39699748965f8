"""A galactosylated glycerol that is modified further."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.verdicts import glycosyl_alditols


@program(
    "CHEBI:63425",
    "galactosylglycerol derivative",
    exact=True,
    scope="contains",
    within="glycosylglycerol derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_alditols(molecule, "galactose"),
        "glycerol that bears a galactosyl group",
        lambda sugar: sugar.name == "glycerol",
    )
