"""An unfused, unsaturated ring of five atoms with nitrogen. With no other heteroatom it is aromatic."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring

AZOLE_RING = "[#7]1~*~*~*~*~1"


@program(
    "CHEBI:68452",
    "azole",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=AZOLE_RING,
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "azole", AZOLE_RING, drawn=True)
        .unfused_but_for_macrocycles()
        .unsaturated()
        .pick(
            lambda core: core.aromatic or len(molecule.find("[!#6]").intersection(core.atoms)) > 1,
            "it has one heteroatom and is not aromatic",
        )
        .decide()
    )
