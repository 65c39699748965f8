"""An amino acid whose amino group bears a carbamoyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import amino_acid_verdict


@program(
    "CHEBI:21689", "N-carbamoyl-amino acid", exact=True, scope="is", within="N-acyl-amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    return amino_acid_verdict(
        molecule, "carbamoylamino group", "[NX3]C(=O)[NH2]", "carboxy group", CARBOXY
    )
