"""A peptide with charged groups that cancel."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.peptides.residues import peptide_verdict


@program(
    "CHEBI:60466", "peptide zwitterion", exact=True, scope="is", screen=("C(=[O,S])[#7]", "N=CO")
)
def classify(molecule: Molecule) -> Verdict:
    if not is_zwitterion(molecule):
        return no("is not a zwitterion")
    return peptide_verdict(molecule)
