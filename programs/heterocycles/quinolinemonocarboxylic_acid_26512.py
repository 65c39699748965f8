"""A compound with an at least partly aromatic, unfused quinoline skeleton that has one carboxy
group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26512",
    "quinolinemonocarboxylic acid",
    exact=True,
    scope="contains",
    within=("aromatic carboxylic acid", "quinolines"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2.[CX3](=[OX1])[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .partly_aromatic()
        .unfused()
        .bearing("carboxy group", CARBOXY, on="c", count=1)
        .decide()
    )
