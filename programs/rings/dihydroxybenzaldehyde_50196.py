"""A compound with an unfused benzene ring that has a formyl group and two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:50196",
    "dihydroxybenzaldehyde",
    exact=True,
    scope="contains",
    within=("benzaldehydes", "benzenediols"),
    screen="c1ccccc1~[CX3H1]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("formyl group", "[CX3H1]=O")
        .bearing("hydroxy group", "[OX2H1]", count=2)
        .decide()
    )
