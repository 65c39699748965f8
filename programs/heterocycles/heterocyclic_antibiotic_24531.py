"""A heterocycle with the core of a beta-lactam or quinolone antibiotic."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:24531",
    "heterocyclic antibiotic",
    exact=False,
    scope="contains",
    screen=("N1C(=O)CC1", "n1cc(C(=O)O)c(=O)cc1"),
)
def classify(molecule: Molecule) -> Verdict:
    for verdict in (
        molecule.verdict("beta-lactam antibiotic"),
        molecule.verdict("quinolone antibiotic"),
    ):
        if verdict:
            return verdict
    return no("has neither the beta-lactam nor the quinolone core of an antibiotic")
