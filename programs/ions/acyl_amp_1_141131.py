"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = [
    "[#6]C(=O)OP(=O)([O-])O[CH2][C@H]1O[C@@H](n2[cH]nc3c([NH2+0])n[cH]nc32)[C@H]([OH])[C@@H]1[OH]"
]


@program(
    "CHEBI:141131",
    "acyl-AMP(1-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="Nc1ncnc2c1ncn2C1OC(COP(O)(=O)OC=O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of acyl-AMP(1-)")
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of acyl-AMP(1-)", atoms)
