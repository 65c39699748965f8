"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6;!$(*=O)]OP(=O)([OH])O[CH2][CH]([OH])[CH2][OH]"]


@program(
    "CHEBI:55491",
    "glycerol 1-phosphodiester",
    exact=True,
    scope="contains",
    within="organic phosphate",
    screen="OCC(O)COP(O)(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of glycerol 1-phosphodiester")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of glycerol 1-phosphodiester", atoms)
