"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["[#6]SN=O"]


@program(
    "CHEBI:145545",
    "nitrosothio compound",
    exact=True,
    scope="contains",
    within=("nitroso compound", "organosulfur compound"),
    screen="O=NS",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of nitrosothio compound")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of nitrosothio compound", atoms)
