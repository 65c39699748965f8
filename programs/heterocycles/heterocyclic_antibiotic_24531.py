"""A heterocycle with the core of a beta-lactam or quinolone antibiotic."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:24531",
    "heterocyclic antibiotic",
    exact=False,
    scope="contains",
    screen=("N1C(=O)CC1", "n1cc(C(=O)O)c(=O)cc1"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("organonitrogen heterocyclic antibiotic")
