"""A compound with an unfused naphthalene skeleton that has an alkoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48850",
    "alkyloxynaphthalene",
    exact=True,
    scope="contains",
    within=("naphthalenes", "aromatic ether"),
    screen="c1cccc2ccccc12.[OX2][CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("alkoxy group", "[OX2][CX4]")
        .decide()
    )
