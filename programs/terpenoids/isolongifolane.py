"""The 2,4a-methanonaphthalene core of isolongifolane, with at least three of its four methyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import drawn_skeleton

CORES = (
    "C1([CH3])([CH3])~C~C~C~C2C([#6;!R])C3C~CC12C3",
    "C1([#6;!R])~C~C~C~C2C([CH3])([CH3])C3C~CC12C3",
)


@program(
    "CHEBI:48418",
    "isolongifolane sesquiterpenoid",
    exact=True,
    scope="contains",
    within="organic polycyclic compound",
    screen=CORES,
)
def classify(molecule: Molecule) -> Verdict:
    return drawn_skeleton(molecule, "isolongifolane skeleton", *CORES)
