"""A glycosylated alditol that is modified further."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.verdicts import glycosyl_alditols


@program(
    "CHEBI:63424",
    "glycosyl alditol derivative",
    exact=True,
    scope="contains",
    within=("alditol derivative", "glycoside"),
)
def classify(molecule: Molecule) -> Verdict:
    alditols = glycosyl_alditols(molecule)
    if alditols and molecule.verdict("carbohydrate"):
        return no("is an unmodified carbohydrate")
    return pick(alditols, "glycosylated alditol")
