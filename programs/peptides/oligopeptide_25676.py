"""A peptide of two to ten residues."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.residues import named_peptide, named_peptide_verdict


@program("CHEBI:25676", "oligopeptide", exact=True, scope="is", within="peptide")
def classify(molecule: Molecule) -> Verdict:
    found = named_peptide_verdict(molecule, 2, 10)
    if found and (peptide := named_peptide(molecule)) and peptide.bonds:
        imidic = molecule.anchors("C([OH])=N")
        if imidic.issuperset(link.carbon for link in peptide.bonds):
            return no("is drawn with imidic acids in place of its peptide bonds", found.atoms)
    return found
