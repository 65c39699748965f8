"""A compound with an unfused naphthalene skeleton that has a hydroxy group at each of positions 1
and 4.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51475",
    "naphthohydroquinone",
    exact=True,
    scope="contains",
    within=("hydroquinones", "hydroxynaphthalene"),
    screen="c1cccc2ccccc12.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]", at=(1, 4))
        .decide()
    )
