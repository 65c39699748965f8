"""The open chain of beta-alanine with other groups on its ends, outside peptides and coenzyme A."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.nucleotides.nucleosides import (
    nucleotides,
)
from molkind.chem.peptides.residues import peptides

# A heteroatom may stand for a hydrogen, unless that makes the head of an alpha-amino acid.
BETA = "[CX4;!R;H2,$([CH](N)[N,O,F,Cl,Br,I])]"
ALPHA = "[CX4;!R;H2,$([CH][O,F,Cl,Br,I]),$([CH]([NH2])C(=O)[N,S])]"


@program(
    "CHEBI:22823",
    "beta-alanine derivative",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(f"[N;!R;!$(N=O)]{BETA}{ALPHA}C(=O)[O,S,N]"):
        if len(molecule.atoms) == len(atoms) and molecule.elements["N"] == 1:
            return no("is beta-alanine itself", atoms)
        if any(not peptide.atoms.isdisjoint(atoms) for peptide in peptides(molecule)):
            return no("has beta-alanine only as a residue of a peptide", atoms)
        if nucleotides(molecule):
            return no("has beta-alanine only within a nucleotide, such as coenzyme A", atoms)
        return yes("has the whole chain of beta-alanine, with other groups on it", atoms)
    return no("has no open N-CH2-CH2-CO chain")
