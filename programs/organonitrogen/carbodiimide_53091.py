"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["N=C=N"]


@program(
    "CHEBI:53091",
    "carbodiimide",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="N=C=N",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of carbodiimide")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of carbodiimide", atoms)
