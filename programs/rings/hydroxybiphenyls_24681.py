"""A compound with an unfused biphenyl skeleton that has a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24681",
    "hydroxybiphenyls",
    exact=True,
    scope="contains",
    within=("biphenyls", "phenols"),
    screen="c1(ccccc1)-!@c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "biphenyl", "c1(ccccc1)-!@c1ccccc1", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
