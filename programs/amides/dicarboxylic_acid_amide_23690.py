"""Has an open-chain amide of a dicarboxylic acid; an ester counts only on the same skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.acids import amidated_acids
from molkind.chem.groups.functional import CARBOXY, CARBOXYLATE


@program(
    "CHEBI:23690",
    "dicarboxylic acid amide",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen="O=C[#7X3].O=C[#7,#8,#16]",
)
def classify(molecule: Molecule) -> Verdict:
    free = molecule.anchors(CARBOXY, CARBOXYLATE)
    for acid in amidated_acids(molecule):
        if acid.amides and len(acid.carbons) == 2 and not acid.lactams:
            esters = acid.others - free
            links = molecule.find("[!#6;!R]", "[#7X3;H0]")
            if not esters or esters <= molecule.reach(min(acid.amides), avoid=links):
                return yes("has an open-chain amide of a dicarboxylic acid", acid.carbons)
    return no("has no open-chain amide of a dicarboxylic acid")
