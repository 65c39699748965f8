"""A peptide with a peptide bond in a ring of residues."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.residues import peptides

TWO_RESIDUES = (
    "[#6]1(~[O,S])~[#7]~[#6]~[#6](~[O,S])~[#7,#8]~[#6]1",
    "[#6]1(~[O,S])~[#7]~[#6]~[#6](~[O,S])~[#7,#8]~[#6]~[#6]1",
    "[#6]1(~[O,S])~[#7]~[#6]~[#6]~[#6](~[O,S])~[#7,#8]~[#6]1",
)


@program(
    "CHEBI:23449", "cyclic peptide", exact=True, scope="is", within="peptide", screen="[#6]@[#7]"
)
def classify(molecule: Molecule) -> Verdict:
    # A hydantoin or oxazolone is a ring on one residue, not a ring of them.
    small = molecule.anchors("[#6;r5]=O", "C1([OH])=NCC([OH])=NC1")
    # Nor is a ring of six or seven that has one amide bond, as the lactam of cilazapril is.
    small |= molecule.anchors("[#6;r6,r7]") - molecule.anchors(*TWO_RESIDUES)
    for peptide in peptides(molecule):
        if any(link.in_ring and link.carbon not in small for link in peptide.bonds):
            return yes(f"has {peptide.description}, and its chain closes a ring", peptide.atoms)
    return no("has no peptide bond in a ring of residues")
