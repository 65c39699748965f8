"""A compound with an unfused indazole skeleton whose carbon ring is a benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38769",
    "indazoles",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#7]~[#6]~c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indazole")
        .unfused()
        .where(benzene_rings, "its carbon ring is not aromatic")
        .decide()
    )
