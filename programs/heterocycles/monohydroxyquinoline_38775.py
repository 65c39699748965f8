"""A quinoline with just one hydroxy group, which stands on an aromatic carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38775",
    "monohydroxyquinoline",
    exact=True,
    scope="contains",
    within="hydroxyquinoline",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .unfused()
        .bearing("hydroxy group", "[OX2H1]", count=1)
        .where(lambda core: core.bears("[OX2H1;$(Oc)]"), "that is not on an aromatic carbon")
        .decide()
    )
