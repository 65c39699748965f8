"""An uncharged carboxylic acid with an amino group on the same carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, amino_acid_name, amino_acid_verdict


@program("CHEBI:33709", "amino acid", exact=True, scope="is", screen="[NX3+0][#6].C(=O)[OX2H]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    if amino_acid_name(molecule) == "N-formylmethionine":
        return yes("is N-formylmethionine, which starts bacterial proteins", molecule.atoms)
    if lipid := molecule.find("C(=O)OCCCOP", "C(=O)OC(CO)COP"):
        return no("is a phospholipid, in which an amino acid is only the head group", lipid)
    return amino_acid_verdict(molecule, "amino group", AMINO_NITROGEN, "carboxy group", CARBOXY)
