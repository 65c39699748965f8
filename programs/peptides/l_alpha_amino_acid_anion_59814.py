"""The anion that an L-alpha-amino acid gives by the loss of a proton from its own carboxy group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, alpha_verdict
from molkind.chem.peptides.residues import peptides

NITROGEN = f"[$({AMINO_NITROGEN}),$([NH3+]),$([NH2+][CH3]);!$(NC=!@C)]"


@program(
    "CHEBI:59814",
    "L-alpha-amino acid anion",
    exact=True,
    scope="is",
    within="alpha-amino-acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[CH2](O[#6])[CH](O)[CH2]OP") or peptides(molecule):
        return no("is a phospholipid or a peptide")
    return alpha_verdict(molecule, "alpha-amino carboxylate group", NITROGEN, CARBOXYLATE, "L")
