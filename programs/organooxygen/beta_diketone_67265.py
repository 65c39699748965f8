"""A diketone with one carbon between its two ketone groups."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import KETONE


@program(
    "CHEBI:67265",
    "beta-diketone",
    exact=True,
    scope="is",
    within="diketone",
    screen="O=[#6]~[#6]~[#6]=O",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(f"O=[$({KETONE})]~[#6]~[$({KETONE})]=O"):
        return yes("has two ketone groups separated by one carbon", atoms)
    return no("has no carbon that bears both of its ketone groups")
