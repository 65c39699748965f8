"""A compound with an unfused naphthalene skeleton that has a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25483",
    "naphthoic acid",
    exact=True,
    scope="contains",
    within=("naphthalenes", "aromatic carboxylic acid"),
    screen="c1cccc2ccccc12.[CX3](=[OX1])[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxy group", CARBOXY)
        .decide()
    )
