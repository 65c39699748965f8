"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = [
    "[#6]C(=O)S[CH2][CH2][NH+0]C(=O)[CH2][CH2][NH+0]C(=O)[C@H]([OH])C([CH3])([CH3])[CH2]OP(=O)([OH])[OH]"
]


@program(
    "CHEBI:132310",
    "S-acyl-4'-phosphopantetheine",
    exact=True,
    scope="contains",
    within=("thioester", "phosphoric ester", "organic phosphate", "carboxamide"),
    screen="CC(C)(COP(O)(O)=O)C(O)C(=O)NCCC(=O)NCCSC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of S-acyl-4'-phosphopantetheine")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of S-acyl-4'-phosphopantetheine", atoms)
