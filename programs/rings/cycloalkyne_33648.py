"""An alicyclic hydrocarbon of one ring, whose only multiple bond in that ring is one triple bond."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted


@program(
    "CHEBI:33648",
    "cycloalkyne",
    exact=True,
    scope="is",
    within=("monocyclic hydrocarbon", "acetylenic compound", "alicyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    bonds = molecule.matches("[#6]#;@[#6]")
    if len(bonds) != 1:
        return no(f"has {counted(len(bonds), 'triple bond')} in its ring, where one is needed")
    if atoms := molecule.find("[#6]=;@[#6]"):
        return no("has a double bond in its ring too, so is a cycloalkenyne", atoms)
    return yes("is a monocyclic hydrocarbon with one triple bond in its ring", bonds[0])
