"""Has one carboxy group, and a ketone, an aldehyde or the oxo group of one of its subclasses."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ALDEHYDE, KETONE, group_verdict

# Oxamic acids, and 5-oxo-2-furylacetic acids.
OTHERS = (
    "[CX3;$(C([#7])C(=O)[OH])]=O",
    "[#6;$([#6]1~[#6;x2]~[#6;x2]~[#6;x2](~CC(=O)[OH])~[#8]1)]=O",
)


@program(
    "CHEBI:35871",
    "oxo monocarboxylic acid",
    exact=True,
    scope="is",
    within="monocarboxylic acid",
    screen="O=[#6].O=C[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "oxo group| as well as one carboxy group", KETONE, ALDEHYDE, *OTHERS
    )
