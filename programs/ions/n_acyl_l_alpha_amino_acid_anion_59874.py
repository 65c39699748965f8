"""The carboxylate anion of an N-acyl L-alpha-amino acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import alpha_verdict
from molkind.chem.peptides.residues import peptides


@program(
    "CHEBI:59874",
    "N-acyl-L-alpha-amino acid anion",
    exact=True,
    scope="is",
    screen="O=CN[CX4]C(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0 or peptides(molecule):
        return no("is not an anion, or is that of a peptide")
    return alpha_verdict(
        molecule, "N-acyl alpha-amino carboxylate group", "[NX3]-!@C=O", CARBOXYLATE, "L"
    )
