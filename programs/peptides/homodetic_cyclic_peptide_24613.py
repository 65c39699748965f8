"""A cyclic peptide whose ring is closed by peptide bonds alone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.residues import peptides
from molkind.chem.wording import counted


@program("CHEBI:24613", "homodetic cyclic peptide", exact=True, scope="is", within="cyclic peptide")
def classify(molecule: Molecule) -> Verdict:
    for peptide in peptides(molecule):
        closing = [link for link in peptide.bonds if link.in_ring]
        carbons = {
            atom for link in closing for atom in (link.carbon, *molecule.neighbours[link.atom])
        }
        # As many bonds as residues close a ring; one fewer only join them.
        if closing and len(closing) >= sum(not carbons.isdisjoint(one) for one in peptide.residues):
            return yes(
                f"has a ring that {counted(len(closing), 'peptide bond')} close", peptide.atoms
            )
    return no("has no ring that peptide bonds alone close")
