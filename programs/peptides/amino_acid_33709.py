"""An uncharged carboxylic acid with an amino group on the same carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, amino_acid_name, amino_acid_verdict

# Or the alpha nitrogen, closed with the side chain into a cyclic amidine.
NITROGEN = f"[$({AMINO_NITROGEN}),$([NX2;R](=C[NH2])@[CX4]C(=O)[OH])]"


@program("CHEBI:33709", "amino acid", exact=True, scope="is", screen="[NX3+0][#6].C(=O)[OX2H]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    if lipid := molecule.find("C(=O)OCCCOP", "C(=O)OC(CO)COP"):
        return no("is a phospholipid, in which an amino acid is only the head group", lipid)
    found = amino_acid_verdict(molecule, "amino group", NITROGEN, "carboxy group", CARBOXY)
    if not found and (name := amino_acid_name(molecule)):
        return yes(f"is {name}, one of the named amino acids", molecule.atoms)
    return found
