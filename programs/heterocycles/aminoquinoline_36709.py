"""A quinoline that bears an amino group and has no saturated ring atom."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:36709",
    "aminoquinoline",
    exact=True,
    scope="contains",
    within=("quinolines", "aromatic amine"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .partly_aromatic()
        .unfused()
        .where(lambda core: molecule.find("[X4]").isdisjoint(core.atoms), "it is hydrogenated")
        .bearing("amino group", AMINO, on="[#6]")
        .decide()
    )
