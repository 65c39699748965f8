"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]C(=O)[NH+0][C@@H]([CH2][CH2]C([NH2+0])=O)C(=O)[O-]"]


@program(
    "CHEBI:149743",
    "N-(fatty acyl)-L-glutamine(1-)",
    exact=True,
    scope="is",
    within=("N-acyl-L-alpha-amino acid anion", "fatty amide"),
    screen="NC(=O)CCC(NC=O)C(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of N-(fatty acyl)-L-glutamine(1-)")
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of N-(fatty acyl)-L-glutamine(1-)", atoms)
