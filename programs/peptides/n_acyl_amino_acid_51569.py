"""An uncharged amino acid whose amino group is acylated, other than by a true peptide bond."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import amino_acid_verdict


@program("CHEBI:51569", "N-acyl-amino acid", exact=True, scope="is", screen="C(=O)[OX2H]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    return amino_acid_verdict(
        molecule, "acylamino group", "[NX3]-!@[CX3]=O", "carboxy group", CARBOXY, isopeptides=True
    )
