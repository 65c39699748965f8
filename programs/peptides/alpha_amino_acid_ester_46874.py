"""An ester of an alpha-amino acid, whose nitrogen may be substituted."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import alpha_verdict


@program(
    "CHEBI:46874", "alpha-amino acid ester", exact=True, scope="contains", within="amino acid ester"
)
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(
        molecule, "ester of an alpha-amino acid", "[NX3+0;!$(N~[N,O])]", "C(=O)-!@O[#6;!$(*=O)]"
    )
