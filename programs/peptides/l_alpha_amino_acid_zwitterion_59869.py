"""An alpha-amino acid zwitterion with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import alpha_verdict


@program(
    "CHEBI:59869",
    "L-alpha-amino acid zwitterion",
    exact=True,
    scope="is",
    within="alpha-amino acid zwitterion",
)
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "alpha-ammonio carboxylate group", "[NX4+;!H0]", CARBOXYLATE, "L"
    )
