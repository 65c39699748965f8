"""Cations of indole, benzoxazole and benzothiazole, as the cyanine dyes have them."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import drawn_skeleton

CATION = "[#7+;X3;!$(*[O-])]"
BENZO = "c2[c;x2][c;x2][c;x2][c;x2]c12"
# The charge of a cyanine may be drawn on the ring at the other end of its chain.
FAR_END = ",".join(
    f"$(C{'C=C' * vinylenes}{ring})"
    for vinylenes in range(4)
    for ring in ("[#6]=,:[#7+]", "c1cc[n+]cc1")
)


@series(exact=True, scope="is", within="organic cation", rows=[
    row("CHEBI:52841", "benzoxazolium ion", "benzoxazolium", "[#8]", screen="[#7]1~[#6]~[#8]c2ccccc12"),
    row("CHEBI:52838", "benzothiazolium ion", "benzothiazolium", "[#16X2]", screen="[#7]1~[#6]~[#16]c2ccccc12"),
    row("CHEBI:52840", "indolium ion", "3H-indolium", "[CX4;x2]", screen="[#7]1~[#6][CX4]c2ccccc12"),
])  # fmt: skip
def classify(molecule: Molecule, name: str, third_atom: str) -> Verdict:
    return drawn_skeleton(
        molecule,
        f"{name} ring system with no further ring fused on",
        f"{CATION}1=,:[#6]{third_atom}{BENZO}",
        f"N1C(=[{FAR_END}]){third_atom}{BENZO}",
    )
