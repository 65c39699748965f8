"""Glycerol with acyl at C-1, acyl at C-2 and phosphoethanolamine or an N-substituted form at
C-3, uncharged.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.head_groups import Head

HEAD = Head(
    "phosphoethanolamine or an N-substituted form",
    "OP(=O)([OX1-,OX2H1])O[CH2][CH2][N;!D4]",
    whole=False,
)


@program(
    "CHEBI:16038",
    "phosphatidylethanolamine",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", HEAD, charge="uncharged")
