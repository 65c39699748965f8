"""An amino acid with a hydroxy group other than one in an acyl group that it bears."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY, carbon_framework


@program(
    "CHEBI:24662",
    "hydroxy-amino acid",
    exact=True,
    scope="is",
    within="non-proteinogenic alpha-amino acid",
)
def classify(molecule: Molecule) -> Verdict:
    hydroxy = molecule.anchors(HYDROXY, "[OX2H][#7]")
    if not hydroxy:
        return no("has no hydroxy group")
    alphas = molecule.anchors("C([#7])C(=O)[OH]")
    skeleton = frozenset().union(*(carbon_framework(molecule, alpha) for alpha in alphas))
    acyls = molecule.anchors("[CX3](=O)([#6])[#7,OX2H0]") - skeleton
    own = hydroxy.intersection(atom for a in alphas for atom in molecule.reach(a, avoid=acyls))
    if not own:
        return no("has a hydroxy group only in an acyl group that it bears", hydroxy)
    return yes("is an amino acid with a hydroxy group", own)
