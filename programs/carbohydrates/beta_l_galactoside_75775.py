"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]O[C@H]1O[C@@H]([CH2][OH])[C@@H]([OH])[C@@H]([OH])[C@@H]1[OH]"]


@program(
    "CHEBI:75775",
    "beta-L-galactoside",
    exact=True,
    scope="contains",
    within="galactoside",
    screen="OCC1OC(O)C(O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of beta-L-galactoside")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of beta-L-galactoside", atoms)
