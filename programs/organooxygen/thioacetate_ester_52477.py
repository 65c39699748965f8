"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6;!$(*=O)]SC([CH3])=O"]


@program(
    "CHEBI:52477",
    "thioacetate ester",
    exact=True,
    scope="contains",
    within="thioester",
    screen="CC(=O)S",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of thioacetate ester")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of thioacetate ester", atoms)
