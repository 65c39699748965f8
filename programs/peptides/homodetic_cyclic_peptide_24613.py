"""A cyclic peptide whose ring is closed by peptide bonds alone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import alpha_centres
from molkind.chem.peptides.residues import peptides
from molkind.chem.wording import counted


@program("CHEBI:24613", "homodetic cyclic peptide", exact=True, scope="is", within="cyclic peptide")
def classify(molecule: Molecule) -> Verdict:
    centres = alpha_centres(molecule)
    backbone = {atom for centre in centres for atom in (centre.nitrogen, centre.carboxy)}
    acyls = molecule.anchors("[#6X3]~[#8,#16]")
    for peptide in peptides(molecule):
        # An isopeptide bond is made by the side chain of an alpha-amino acid.
        alphas = {
            atom
            for one in peptide.residues
            if any(c.carbon in one for c in centres)
            for atom in one
        }
        on_alphas = {n for atom in alphas - acyls for n in molecule.neighbours[atom]}
        sides = (alphas & molecule.anchors("C=O") | on_alphas & molecule.anchors("N")) - backbone
        closing = [link for link in peptide.bonds if link.in_ring and sides.isdisjoint(link[:2])]
        carbons = {
            atom for link in closing for atom in (link.carbon, *molecule.neighbours[link.atom])
        }
        # As many bonds as residues close a ring; one fewer only join them.
        if closing and len(closing) >= sum(not carbons.isdisjoint(one) for one in peptide.residues):
            return yes(
                f"has a ring that {counted(len(closing), 'peptide bond')} close", peptide.atoms
            )
    return no("has no ring that peptide bonds alone close")
