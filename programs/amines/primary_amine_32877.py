"""An amine with NH2 on a hydrocarbyl group, lightly substituted, or on a plain heteroarene."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY, carbon_framework
from molkind.chem.groups.nitrogen import PRIMARY_AMINO

FOREIGN = "[!#1;!#6;!#7;!#8;!#9;!#16;!#17;!#33;!#35;!#53]"
# An unfused azine. NH2 next to a ring nitrogen is that of an amidine.
AZINE = "[c;$(c1[c;x2][a;x2][a;x2][a;x2][c;x2]1);$(c:c:n),$(c:c:a:n)]"
# Acids and their derivatives, sugars, and derivatives of hydrazine and hydroxylamine.
OTHER_FAMILIES = "[$([OD1]-[C,S]=O),$([CX4](@O)[O,#7]),$([O,N,S]=C[!#6;!#1]),$([NX3+0]-[N,O])]"


@program(
    "CHEBI:32877",
    "primary amine",
    exact=True,
    scope="is",
    within=("primary amino compound", "amine"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(FOREIGN):
        return no("is a compound of a metal, or of boron, silicon, phosphorus or the like", atoms)
    heterocycle = molecule.has("[!#6;R]")
    for nitrogen, carbon in molecule.matches(f"{PRIMARY_AMINO}[#6]"):
        group = carbon_framework(molecule, carbon)
        atoms = frozenset((nitrogen, carbon))
        if group & molecule.anchors(CARBOXY):
            continue
        if carbon in molecule.anchors("c") and not heterocycle and not molecule.has("NS(=O)=O"):
            return yes("has a primary amino group on an aryl group", atoms)
        if molecule.has(OTHER_FAMILIES):
            continue
        if carbon in molecule.anchors(AZINE) and not molecule.has("O=cnc=O"):
            return yes("has a primary amino group on an azine ring", atoms)
        if (
            carbon in molecule.anchors("[CX4;!$(C([!#6;!#1])[!#6;!#1])]")
            and len(group & molecule.anchors("[CX4][OH]")) < 2
            and not (heterocycle and molecule.find("[!#6;!#1;!a]") - {nitrogen})
        ):
            return yes("has a primary amino group on an alkyl group", atoms)
    return no("has NH2 only on a group far from hydrocarbyl: a heterocycle, amino acid or sugar")
