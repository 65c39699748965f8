"""The carboxylate anion of an N-acylglycine."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.peptides.residues import peptides


@program(
    "CHEBI:57670",
    "N-acylglycinate",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
    screen="O=CN[CH2]C(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0 or peptides(molecule):
        return no("is not an anion, or is that of a peptide")
    return group_verdict(
        molecule,
        "N-acyl residue of glycinate",
        "[CH2](C(=O)[O-])[NH]-!@[CX3;$(C[#6]),$(CO[#6]),H1]=O",
    )
