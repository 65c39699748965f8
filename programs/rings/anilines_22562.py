"""A compound with an unfused benzene ring that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22562",
    "anilines",
    exact=True,
    scope="contains",
    within=("aromatic amine", "benzenoid aromatic compound"),
    screen="c1ccccc1N",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("amino group", AMINO)
        .decide()
    )
