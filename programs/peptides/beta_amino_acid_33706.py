"""An amino acid with an amino group beta to a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.peptides.amino_acids import AMINO


@program(
    "CHEBI:33706", "beta-amino acid", exact=True, scope="is", within="non-proteinogenic amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "amino group| beta to a carboxy group", f"{AMINO}[C;!$(CC(=O)[OD1])]~CC(=O)[OX2H]"
    )
