"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = [
    "[#6][CH](C(=O)[OH])C(=O)S[CH2][CH2][NH+0]C(=O)[CH2][CH2][NH+0]C(=O)[C@H]([OH])C([CH3])([CH3])[CH2]OP(=O)([OH])OP(=O)([OH])O[CH2][C@H]1O[C@@H](n2[cH]nc3c([NH2+0])n[cH]nc32)[C@H]([OH])[C@@H]1OP(=O)([OH])[OH]"
]


@program(
    "CHEBI:84127",
    "2-carboxyacyl-CoA",
    exact=True,
    scope="is",
    within="acyl-CoA",
    screen="CC(C)(COP(O)(=O)OP(O)(=O)OCC1OC(n2cnc3c(N)ncnc32)C(O)C1OP(O)(O)=O)C(O)C(=O)NCCC(=O)NCCSC(=O)CC(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 2-carboxyacyl-CoA")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of 2-carboxyacyl-CoA", atoms)
