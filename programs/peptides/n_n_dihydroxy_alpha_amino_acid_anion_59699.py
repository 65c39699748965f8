"""The anion of an N,N-dihydroxy alpha-amino acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import alpha_verdict


@program(
    "CHEBI:59699",
    "N,N-dihydroxy-alpha-amino-acid anion",
    exact=True,
    scope="is",
    within="N-hydroxy-alpha-amino-acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "N,N-dihydroxy alpha-amino carboxylate group", "N([OX2H])[OX2H]", CARBOXYLATE
    )
