"""A peptide with a net negative charge and a carboxylate group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.residues import peptide_verdict


@program("CHEBI:60334", "peptide anion", exact=True, scope="is", screen=("C(=[O,S])[#7]", "N=CO"))
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0 or not molecule.has(CARBOXYLATE):
        return no("is not an anion with a carboxylate group")
    if molecule.has("[OH]C1=NCC([OH])=NC1"):
        return no("is drawn as a dihydropyrazinediol, with no amide")
    found = peptide_verdict(molecule)
    if not found and (
        atoms := molecule.find(
            "[NH2]c1ccc(cc1)C(=O)N[CX4]C(=O)[O-]", "N[CX4]C(=O)Nc1ccc(cc1)C(=O)[O-]"
        )
    ):
        return yes("has an amino acid and 4-aminobenzoic acid joined by an amide bond", atoms)
    return found
