"""Xanthosine, not oxidised at C-8 to a urate, with an open phosphate chain at O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick

# The first atom is N-9.
XANTHINE = "n1[c;!$(c~[#8,#16])]nc2c(~[OD1])nc(~[OD1])nc12"


@program(
    "CHEBI:53012", "xanthosine 5'-phosphate", exact=True, scope="is", within="nucleoside phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    xanthines = molecule.anchors(XANTHINE)
    return pick(
        nucleotides(molecule),
        "xanthosine, with no oxygen at C-8, and an open phosphate chain at 5'",
        lambda unit: (
            unit.sugar.anomeric_group in xanthines
            and unit.ribo
            and 5 in unit.phosphates
            and 5 not in unit.cyclic
        ),
    )
