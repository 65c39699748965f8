"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = [
    "[#6]C(=O)O[CH2][C@H]([CH2]OP(=O)([OH])[OH])OC(=O)[CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH3]"
]


@program(
    "CHEBI:64869",
    "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphate",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycerol 3-phosphate",
    screen="CCCCCCCCCCCCCCCC(=O)OC(COC=O)COP(O)(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 1-acyl-2-hexadecanoyl-sn-glycero-3-phosphate")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of 1-acyl-2-hexadecanoyl-sn-glycero-3-phosphate", atoms)
