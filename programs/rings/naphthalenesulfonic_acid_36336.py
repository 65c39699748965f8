"""A compound with an unfused naphthalene skeleton that has a sulfo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:36336",
    "naphthalenesulfonic acid",
    exact=True,
    scope="contains",
    within="naphthalenes",
    screen="c1cccc2ccccc12.[SX4](=O)(=O)[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("sulfo group", "[SX4](=O)(=O)[OH]")
        .decide()
    )
