"""A compound with an unfused benzene ring that has a ureido group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:134043",
    "phenylureas",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1NC(=O)N",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("ureido group", "[NX3]C(=O)[NX3]")
        .decide()
    )
