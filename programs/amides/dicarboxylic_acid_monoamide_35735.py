"""Has a dicarboxylic acid of which one group is an open-chain amide, and the other is not."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.acids import amidated_acids


@program(
    "CHEBI:35735",
    "dicarboxylic acid monoamide",
    exact=True,
    scope="contains",
    within="dicarboxylic acid amide",
)
def classify(molecule: Molecule) -> Verdict:
    for acid in amidated_acids(molecule, one_skeleton=True):
        if len(acid.amides) == len(acid.others) == 1 and not acid.lactams:
            return yes("has a dicarboxylic acid unit with one amide group", acid.carbons)
    return no(
        "has no carbon skeleton with one amide group and one other acid group",
        molecule.verdict("dicarboxylic acid amide").atoms,
    )
