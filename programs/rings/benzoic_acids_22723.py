"""A compound with an unfused benzene ring that has a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22723",
    "benzoic acids",
    exact=True,
    scope="contains",
    within=("aromatic carboxylic acid", "benzenoid aromatic compound"),
    screen="c1ccccc1C(=O)[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxy group", CARBOXY)
        .decide()
    )
