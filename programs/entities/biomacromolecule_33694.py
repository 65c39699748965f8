"""Suggested by a glycan of more than ten residues, free or bound."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycans


@program(
    "CHEBI:33694",
    "biomacromolecule",
    exact=False,
    scope="assembly",
    within="organooxygen compound",
    screen="[CX4;R]([OX2;R])[OX2;!R;H0].[CX4;R]([OX2;R])[OX2;!R;H0].[CX4;R]([OX2;R])[OX2;!R;H0]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycans(molecule), "glycan of more than ten residues", lambda glycan: glycan.size > 10
    )
