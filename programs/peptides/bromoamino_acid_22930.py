"""An amino acid with bromine on carbon. A remote tertiary amine does not make it an amino acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, amino_acid_verdict

# A tertiary amino group counts when it is alpha, beta or gamma to the carboxy group.
NEAR = ",".join(f"$(N{'[CX4]' * carbons}C(=O)[OX2H1])" for carbons in (1, 2, 3))
NITROGEN = f"[$({AMINO_NITROGEN});!H0,{NEAR}]"


@program(
    "CHEBI:22930",
    "bromoamino acid",
    exact=True,
    scope="is",
    within=("haloamino acid", "organobromine compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if not amino_acid_verdict(molecule, "amino group", NITROGEN, "carboxy group", CARBOXY):
        return no("has only a tertiary amino group that is remote from its carboxy group")
    return yes("is an amino acid with a bromo group", molecule.anchors("Br[#6]"))
