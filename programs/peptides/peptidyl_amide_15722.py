"""A peptide whose C-terminal carboxy group is a primary amide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.residues import named_peptide


@program("CHEBI:15722", "peptidyl amide", exact=True, scope="is", within="peptide")
def classify(molecule: Molecule) -> Verdict:
    peptide = named_peptide(molecule)
    for amide in molecule.matches("[CX3](=O)([NH2])[CX4][NX3]C=O"):
        if peptide and {amide[0], amide[4]} <= peptide.atoms:
            return yes("has a carbamoyl group at the C-terminus of its peptide chain", amide[:3])
    return no("has no carbamoyl group at the C-terminus of its peptide chain")
