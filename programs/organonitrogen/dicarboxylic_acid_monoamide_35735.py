"""Has a dicarboxylic acid unit with one of its two groups as an open-chain amide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.acids import amidated_acids


@program(
    "CHEBI:35735",
    "dicarboxylic acid monoamide",
    exact=True,
    scope="contains",
    within="dicarboxylic acid amide",
    screen="O=C[#7X3].O=C[#7,#8,#16]",
)
def classify(molecule: Molecule) -> Verdict:
    for acid in amidated_acids(molecule):
        if len(acid.amides) == len(acid.others) == 1 and not acid.lactams:
            return yes("has a dicarboxylic acid unit with one amide group", acid.carbons)
    return no("has no dicarboxylic acid unit with one amide group")
