"""A cation with a protonated carboxamidine group, whose nitrogens bear only carbon or hydrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

CARBON = "[CX3;H1,$(C[#6,#1])]"
PLAIN = "!$([#7]~[!#6;!#1])"
# The proton may be drawn on either nitrogen.
GROUPS = (
    f"{CARBON}(=[NX3+;!H0;{PLAIN}])[#7X3;{PLAIN}]",
    f"{CARBON}(=[NX3+;{PLAIN}])[NX3;!H0;{PLAIN}]",
)


@program("CHEBI:77718", "carboxamidinium ion", exact=True, scope="is", within="iminium ion")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "protonated carboxamidine group", *GROUPS)
