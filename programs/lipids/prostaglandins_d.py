"""A 9alpha-hydroxy-11-oxocyclopentane that bears the two chains of a prostaglandin as in nature."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.natural_products import drawn_skeleton

# The chain beside the hydroxy group ends in C-1. Beta-oxidation shortens it from seven carbons.
FIRST_CARBON = "[C;!$(C([#6])[#6])]=O"
RINGS = [
    f"[C@H;x2]1({'[C;!R]~' * between}{FIRST_CARBON})[C@@H]([OH])[CX4;x2]C(=O)"
    for between in range(2, 7)
]
FAR_CHAIN = "[C;!R]~[C;!R]~[C;!R]~[C;!R]~[#6]"
SKELETONS = [f"{ring}{join}{FAR_CHAIN}" for ring in RINGS for join in ("[C@@H]1", "C1=")]


@program(
    "CHEBI:26337",
    "prostaglandins D",
    exact=True,
    scope="is",
    within="alicyclic ketone",
    screen="[OH]C1CC(=O)C(~C)C1C",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    return drawn_skeleton(
        molecule, "9alpha-hydroxy-11-oxo ring with the two chains of a prostaglandin", *SKELETONS
    )
