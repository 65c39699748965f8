"""A compound with an unfused benzene ring that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.core_traits import is_free
from molkind.chem.families import benzene
from molkind.chem.nitrogen import AMINO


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
