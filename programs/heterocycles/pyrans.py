"""An unsaturated pyran ring to which no small ring is fused."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.rings.families import ring
from molkind.chem.rings.substituents import Substituent, bears


@series(exact=True, scope="contains", within="oxacycle", screen="[#8]1~[#6]~[#6]~[#6]~[#6]~[#6]~1", rows=[
    row("CHEBI:26407", "pyrans"),
    row("CHEBI:37963", "pyranone", bears("oxo")),
])  # fmt: skip
def classify(molecule: Molecule, *groups: Substituent) -> Verdict:
    found = ring(molecule, "pyran").unsaturated().unfused_but_for_macrocycles()
    return found.bearing_all(*groups).decide()
