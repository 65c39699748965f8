"""The anion of an alpha-amino acid, whose nitrogen may be substituted."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import alpha_verdict


@program("CHEBI:33558", "alpha-amino-acid anion", exact=True, scope="is", within="amino-acid anion")
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "alpha-amino carboxylate group", "[NX3+0,NX4+&!H0;!r4;!$(NC(=O)c)]", "C(=O)[OD1]"
    )
