"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]C(=O)[NH+0][C@@H]([OH])C(=O)[OH]"]


@program(
    "CHEBI:142733",
    "N-acyl-(2S)-hydroxyglycine",
    exact=True,
    scope="contains",
    within=("organic hydroxy compound", "carboxamide"),
    screen="OC(NC=O)C(O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of N-acyl-(2S)-hydroxyglycine")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of N-acyl-(2S)-hydroxyglycine", atoms)
