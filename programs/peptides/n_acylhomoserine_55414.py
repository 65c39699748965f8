"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]C(=O)[NH+0][CH]([CH2][CH2][OH])C(=O)[OH]"]


@program(
    "CHEBI:55414",
    "N-acylhomoserine",
    exact=True,
    scope="is",
    within="N-acyl-amino acid",
    screen="OCCC(NC=O)C(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of N-acylhomoserine")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of N-acylhomoserine", atoms)
