"""Glycerol with any group at C-1, any group at C-2 and phosphoethanolamine or an N-substituted
form at C-3, as a zwitterion.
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
    "CHEBI:72823",
    "glycerophosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    screen="OCC(O)COP(=O)(O)OCC[N+]",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", HEAD, charge="zwitterion")
