"""A dicarboxylic acid with an oxo group on an acid's skeleton. A glucuronide is named as that."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import ALDEHYDE, CARBOXY, KETONE
from molkind.chem.groups.units import pair_verdict

KETENE = "C(=C)=O"
# ChEBI also counts the amide of an oxamic acid.
OXAMIC_ACID = "[CX3;$(C([#7])C(=O)[OH])]=O"
GLYCOSIDURONIC_ACID = "C(=O)([OH])C1OC(O[#6])C(O)C(O)C1O"


@program("CHEBI:36145", "oxo dicarboxylic acid", exact=True, scope="is", within="dicarboxylic acid")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(GLYCOSIDURONIC_ACID):
        return no("has one of its carboxy groups on a glycoside's sugar", atoms)
    oxo = "oxo group", molecule.anchors(KETONE, ALDEHYDE, KETENE, OXAMIC_ACID)
    return pair_verdict(molecule, ("carboxy group", molecule.anchors(CARBOXY)), oxo)
