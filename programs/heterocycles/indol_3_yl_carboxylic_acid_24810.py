"""An indole with a carboxy group in its substituent at position 3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24810",
    "indol-3-yl carboxylic acid",
    exact=True,
    scope="contains",
    within="indolyl carboxylic acid",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    acids = molecule.anchors(CARBOXY)
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .bearing("carbon substituent", "[#6]", at=3)
        .where(
            lambda core: (
                not core.has_atom("[#6]=!@*", 3)
                and any(
                    acids & molecule.reach(start, avoid=core.atoms)
                    for start in core.substituents(3)
                )
            ),
            "no carboxy group is reached through a single bond there",
        )
        .decide()
    )
