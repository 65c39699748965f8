"""A peptide with a net positive charge and a protonated nitrogen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.residues import peptide_verdict, peptides


@program("CHEBI:60194", "peptide cation", exact=True, scope="is", screen=("C(=[O,S])[#7]", "N=CO"))
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge <= 0:
        return no("is not a cation")
    if not molecule.has("[#7+;!H0]"):
        return no("has no protonated nitrogen")
    on_ring = molecule.anchors("[N;!R][#6;R;!$(CC(=O)[#7,#8])]")
    for peptide in peptides(molecule)[:1]:
        if len(peptide.bonds) == 1 and peptide.bonds[0].atom in on_ring:
            return no("has only an aminoacyl group on the amine of a ring system", peptide.atoms)
    return peptide_verdict(molecule)
