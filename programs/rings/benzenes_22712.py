"""A compound with an unfused benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22712",
    "benzenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return benzene(molecule).where(is_free, "only within a larger ring system").decide()
