"""An alpha-amino acid with two hydroxy groups on its amino nitrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import alpha_verdict


@program(
    "CHEBI:50766",
    "N,N-dihydroxy-alpha-amino acid",
    exact=True,
    scope="is",
    within="N-hydroxy-alpha-amino-acid",
)
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "N,N-dihydroxy alpha-amino acid group", "N([OX2H])[OX2H]", CARBOXY
    )
