"""A compound with an unfused biphenyl skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22888",
    "biphenyls",
    exact=True,
    scope="contains",
    within=("biaryl", "ring assembly", "benzenoid aromatic compound"),
    screen="c1(ccccc1)-!@c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "biphenyl", "c1(ccccc1)-!@c1ccccc1", drawn=True)
        .where(is_free, "only within a larger ring system")
        .decide()
    )
