"""An amino acid with a net negative charge and a carboxylate group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, amino_acid_verdict

# Free or protonated, or substituted in any way next to the carboxylate group.
NITROGEN = f"[$({AMINO_NITROGEN}),$([NX4+;!H0]),$([NX3+0;!R][CX4;!R]C(=O)[O-]),$(N1CCCC1C(=O)[O-]);!$(N[OX1+0])]"


@program(
    "CHEBI:37022",
    "amino-acid anion",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
    screen="[#7]~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    if metal := molecule.find("O[Fe,Cu,Zn,Co,Ni,Mn,Al,Ga]"):
        return no("is a metal complex", metal)
    if atoms := molecule.find(
        "[NH2,NH3+]C1C(=O)N(CC(=O)[O-])C1", "[NH2,NH3+]C1C(=O)N(C(=C)C(=O)[O-])C1"
    ):
        return yes("is the anion of an amino beta-lactam carboxylic acid", atoms)
    return amino_acid_verdict(
        molecule, "amino group", NITROGEN, "carboxylate group", CARBOXYLATE, isopeptides=True
    )
