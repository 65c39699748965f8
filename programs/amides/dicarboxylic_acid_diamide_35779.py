"""Has a dicarboxylic acid unit with both of its groups as open-chain amides."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.acids import amidated_acids


@program(
    "CHEBI:35779",
    "dicarboxylic acid diamide",
    exact=True,
    scope="contains",
    within="dicarboxylic acid amide",
    screen="O=C[#7X3].O=C[#7,#8,#16]",
)
def classify(molecule: Molecule) -> Verdict:
    for acid in amidated_acids(molecule):
        if len(acid.amides) == len(acid.carbons) == 2:
            return yes("has a dicarboxylic acid unit with two amide groups", acid.carbons)
    return no("has no dicarboxylic acid unit with two amide groups")
