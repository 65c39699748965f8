"""A 1,2,3,4-tetrahydroisoquinoline with a benzyl group on a carbon of its nitrogen ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.systems import small_rings

TETRAHYDROISOQUINOLINE = "[CX4]1N[CX4][CX4]c2ccccc12"


@program(
    "CHEBI:26901",
    "benzyltetrahydroisoquinoline",
    exact=True,
    scope="contains",
    within=("organic heteropolycyclic compound", "organonitrogen heterocyclic compound"),
    screen=TETRAHYDROISOQUINOLINE,
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "1,2,3,4-tetrahydroisoquinoline", TETRAHYDROISOQUINOLINE, drawn=True)
        .bearing("benzyl group", "[CX4]c1ccccc1", on="[CX4]")
        .pick(
            lambda core: all(
                len(one.atoms.intersection(core.atoms)) in (0, 1, 6)
                or one.atoms <= molecule.find("O1COcc1")
                for one in small_rings(molecule)
            ),
            "only within a larger ring system",
        )
        .decide()
    )
