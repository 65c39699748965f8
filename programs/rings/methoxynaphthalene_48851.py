"""A compound with an unfused naphthalene skeleton that has a methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48851",
    "methoxynaphthalene",
    exact=True,
    scope="contains",
    within="alkyloxynaphthalene",
    screen="c1cccc2ccccc12.[OX2][CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("methoxy group", "[OX2][CH3]")
        .decide()
    )
