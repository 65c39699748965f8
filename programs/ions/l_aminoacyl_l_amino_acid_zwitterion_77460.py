"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6][C@H]([NH3+])C(=O)[NH+0][C@@H]([#6])C(=O)[O-]"]


@program(
    "CHEBI:77460",
    "L-aminoacyl-L-amino acid zwitterion",
    exact=True,
    scope="is",
    within="dipeptide zwitterion",
    screen="NCC(=O)NCC(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of L-aminoacyl-L-amino acid zwitterion")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of L-aminoacyl-L-amino acid zwitterion", atoms)
