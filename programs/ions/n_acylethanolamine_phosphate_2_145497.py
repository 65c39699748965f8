"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]C(=O)[NH+0][CH2][CH2]OP(=O)([O-])[O-]"]


@program(
    "CHEBI:145497",
    "N-acylethanolamine phosphate(2-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="OP(O)(=O)OCCNC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of N-acylethanolamine phosphate(2-)")
    if molecule.charge != -2:
        return no(f"has a net charge of {molecule.charge}, not -2")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of N-acylethanolamine phosphate(2-)", atoms)
