"""The anion of an N-acyl alpha-amino acid of stated configuration, outside a peptide."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import Configuration, alpha_verdict
from molkind.chem.peptides.residues import peptides


@series(exact=True, scope="is", screen="O=CN[CX4]C(=O)[O-]", rows=[
    row("CHEBI:59874", "N-acyl-L-alpha-amino acid anion", "L"),
    row("CHEBI:59876", "N-acyl-D-alpha-amino acid anion", "D"),
])  # fmt: skip
def classify(molecule: Molecule, side: Configuration) -> Verdict:
    if molecule.charge >= 0 or peptides(molecule):
        return no("is not an anion, or is that of a peptide")
    return alpha_verdict(
        molecule, "N-acyl alpha-amino carboxylate group", "[NX3]-!@C=O", CARBOXYLATE, side
    )
