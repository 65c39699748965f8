"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORES = ["*[C@]1(O[CH3])C(=O)N2C(C(=O)[OH])=C[CH2]S[CH]21"]


@program(
    "CHEBI:55429",
    "cephamycin",
    exact=True,
    scope="contains",
    within="cephem",
    screen="COC1C2SCC=C(C(O)=O)N2C1=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of cephamycin")
    atoms = molecule.find(*CORES)
    return yes("has the skeleton of cephamycin", atoms)
