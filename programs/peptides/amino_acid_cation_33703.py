"""An amino acid with a net positive charge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, amino_acid_verdict

NITROGEN = f"[$({AMINO_NITROGEN}),$([NX4+]);!$(Nc)]"


@program("CHEBI:33703", "amino-acid cation", exact=True, scope="is", screen="[+]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge <= 0:
        return no("is not a cation")
    if not molecule.has("[+]"):
        return no("owes its charge to a multiply charged atom, such as a metal")
    return amino_acid_verdict(
        molecule, "aliphatic amino group", NITROGEN, "carboxy group", "C(=O)[OD1]"
    )
