"""A compound with a hydroxy group on an unfused indole whose carbon ring is a benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:84729",
    "hydroxyindoles",
    exact=True,
    scope="contains",
    within=("indoles", "organic hydroxy compound"),
    screen="[#7]1~[#6]~[#6]~c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unfused()
        .where(benzene_rings, "its carbon ring is not aromatic")
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
