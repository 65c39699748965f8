"""A compound with an unfused naphthalene skeleton that has an acylamino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:88361",
    "N-(naphthyl)carboxamide",
    exact=True,
    scope="contains",
    within=("naphthalenes", "aromatic amide"),
    screen="c1cccc2ccccc12.[NX3H1]C(=O)[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("acylamino group", "[NX3H1]C(=O)[#6]")
        .decide()
    )
