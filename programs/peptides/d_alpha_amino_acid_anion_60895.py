"""The anion of an alpha-amino acid with the D configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import AMINO, alpha_verdict


@program(
    "CHEBI:60895",
    "D-alpha-amino acid anion",
    exact=True,
    scope="is",
    within="alpha-amino-acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "alpha-amino carboxylate group", f"[$({AMINO}),$([NX4+;!H0])]", CARBOXYLATE, "D"
    )
