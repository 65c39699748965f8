"""An uncharged molecule in which peptide bonds join two or more amino-acid residues."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.amino_acids import alpha_centres
from molkind.chem.charges import is_zwitterion
from molkind.chem.peptides import peptide_verdict, peptides


@program("CHEBI:16670", "peptide", exact=True, scope="is", screen=("C(=[O,S])[#7]", "N=CO"))
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    if molecule.has("[OH]C1=NCC([OH])=NC1"):
        return no("is drawn as a dihydropyrazinediol, with no amide")
    lactams = molecule.anchors("[#7;R](-!@C=O)@C=O", "[#7;R](-!@C=O)@C=CC=O")
    for peptide in peptides(molecule)[:1]:
        if (
            len(peptide.bonds) == 1
            and peptide.bonds[0].atom in lactams
            and not alpha_centres(molecule)
        ):
            return no("has an N-acyl lactam or its vinylogue, but no peptide bond")
    found = peptide_verdict(molecule)
    if not found and (
        atoms := molecule.find(
            "[NH2]c1ccc(cc1)C(=O)N[CX4]C(=O)[OX2H]", "N[CX4]C(=O)Nc1ccc(cc1)C(=O)[OX2H]"
        )
    ):
        return yes("has an amino acid and 4-aminobenzoic acid joined by an amide bond", atoms)
    # Folates and their analogues are named for the pteroyl group, not as peptides.
    if (
        not found
        and not molecule.has("[#6;R2]1~[#7]~[#6](~[#7])~[#7]~[#6]~[#6]1")
        and (atoms := molecule.find("[NH2,$([NH][CX4])]c1ccc(cc1)C(=O)N[CX4]C(=O)[OX2H]"))
    ):
        return yes("has an amino acid acylated by a 4-aminobenzoic acid", atoms)
    if not found and (atoms := molecule.find("[NH2][CX4;!R]C(=O)[NH][CX4;!R]C(=O)[OX2H]")):
        return yes("has two amino-acid residues joined by a peptide bond", atoms)
    return found
