"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]S[CH2][C@H]([NH3+])C(=O)[NH+0][CH2]C(=O)[O-]"]


@program(
    "CHEBI:143103",
    "S-substituted L-cysteinylglycine zwitterion",
    exact=True,
    scope="is",
    within="organic molecular entity",
    screen="NC(CS)C(=O)NCC(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of S-substituted L-cysteinylglycine zwitterion")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of S-substituted L-cysteinylglycine zwitterion", atoms)
