"""An amino acid with an acetyl group on nitrogen or oxygen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import amino_acid_verdict


@program(
    "CHEBI:22195",
    "acetyl-amino acid",
    exact=True,
    scope="is",
    within="carboxylic acid",
    screen="[CH3]C(=O)[N,O]",
)
def classify(molecule: Molecule) -> Verdict:
    if found := molecule.verdict("N-acetyl-amino acid"):
        return found
    if molecule.has("[NH2]") and molecule.verdict("amino acid"):
        found = amino_acid_verdict(
            molecule, "acetoxy group", "[OX2]C(=O)[CH3]", "carboxy group", CARBOXY
        )
    return found or no("is not an amino acid with an acetyl group on nitrogen or oxygen")
