"""A compound with an at least partly aromatic, unfused quinoline skeleton that has a hydroxy
group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38774",
    "hydroxyquinoline",
    exact=True,
    scope="contains",
    within="quinolines",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .partly_aromatic()
        .unfused()
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
