"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]C(=O)c1c([OH])c([CH2][CH]=C([CH3])[CH3])c([OH])c([CH2][CH]=C([CH3])[CH3])c1[OH]"]


@program(
    "CHEBI:136850",
    "2-acyl-4,6-diprenylphloroglucinol",
    exact=True,
    scope="contains",
    within=("benzenetriol", "aromatic ketone", "olefinic compound"),
    screen="CC(C)=CCc1c(O)c(CC=C(C)C)c(O)c(C=O)c1O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 2-acyl-4,6-diprenylphloroglucinol")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of 2-acyl-4,6-diprenylphloroglucinol", atoms)
