"""A compound with an unfused benzene ring that has an acylamino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:13248",
    "anilide",
    exact=True,
    scope="contains",
    within=("aromatic amide", "benzenoid aromatic compound"),
    screen="c1ccccc1NC=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("acylamino group", "[NX3][CX3;!$(C([!#6])([!#6])=O)]=O")
        .decide()
    )
