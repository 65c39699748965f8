"""A salt whose cation is a quaternised pyridine, or a pyridine with no more basic group beside an acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict

CHARGED = "[n+;!$(n[O-])]1[cx2][cx2][cx2][cx2][cx2]1"
NEUTRAL = "[nX2]1[cx2][cx2][cx2][cx2][cx2]1"
STRONGER_BASE = "[$([#7+;!$(*[O-])]),$([NX3;!$(N[!C,!X4])]),$(N=CN)]"


@program(
    "CHEBI:38188",
    "pyridinium salt",
    exact=True,
    scope="assembly",
    within=("organic salt", "pyridines"),
)
def classify(molecule: Molecule) -> Verdict:
    found = cation_verdict(molecule, "a pyridinium", CHARGED)
    if found or molecule.has(STRONGER_BASE):
        return found
    return cation_verdict(molecule, "a pyridinium", NEUTRAL)
