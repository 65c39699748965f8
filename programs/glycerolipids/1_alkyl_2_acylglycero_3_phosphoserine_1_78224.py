"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6;!$(*=O)]O[CH2][CH]([CH2]OP(=O)([O-])O[CH2][C@H]([NH3+])C(=O)[O-])OC([#6])=O"]


@program(
    "CHEBI:78224",
    "1-alkyl-2-acylglycero-3-phosphoserine(1-)",
    exact=True,
    scope="is",
    within="alkyl,acylglycero-3-phospho-L-serine(1-)",
    screen="NC(COP(O)(=O)OCC(CO)OC=O)C(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 1-alkyl-2-acylglycero-3-phosphoserine(1-)")
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of 1-alkyl-2-acylglycero-3-phosphoserine(1-)", atoms)
