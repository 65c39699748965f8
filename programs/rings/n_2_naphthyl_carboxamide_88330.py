"""A compound with an unfused naphthalene skeleton that has an acylamino group at position 2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:88330",
    "N-(2-naphthyl)carboxamide",
    exact=True,
    scope="contains",
    within="N-(naphthyl)carboxamide",
    screen="c1cccc2ccccc12.[NX3H1]C(=O)[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("acylamino group", "[NX3H1]C(=O)[#6]", at=2)
        .decide()
    )
