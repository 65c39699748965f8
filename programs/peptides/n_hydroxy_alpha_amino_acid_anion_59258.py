"""The anion of an N-hydroxy alpha-amino acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import alpha_verdict


@program(
    "CHEBI:59258",
    "N-hydroxy-alpha-amino-acid anion",
    exact=True,
    scope="is",
    within="alpha-amino-acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "N-hydroxy alpha-amino carboxylate group", "N[OX2H]", CARBOXYLATE
    )
