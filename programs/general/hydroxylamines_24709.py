"""Has a hydroxylamine group that bears only hydrogen and organyl groups, or an aromatic N-OH."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:24709",
    "hydroxylamines",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[#7X3+0][OX2]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "hydroxylamine group",
        f"[NX3+0;!$(N*=,#[O,S,N]);!$(N~[!#6;!#1;!O]);!$(N(O)O);!$(N1O[#6X3,#7]~[#6X3,#7]~[#6X3]1)][OX2;H1,$(O{ORGANYL})]",
        "[nX3+0;!$(n~*=[O,S,N]);!$(n:[!#6])][OX2H1]",
    )
