"""A tetrahydrofuran ring that is not a sugar's, by the hydroxy groups on it."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.units import sugar_atoms
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import ring
from molkind.chem.rings.substituents import Substituent, bears

ACETAL = "[CX4]([#8])[#8]"


def is_no_furanose(core: Core) -> bool:
    """A furanose has one masked carbonyl group. A ring with two comes from a dicarbonyl compound."""
    molecule = core.molecule
    masked = molecule.anchors(ACETAL).intersection(core.atoms)
    return len(masked) > 1 or not sugar_atoms(molecule).issuperset(core.atoms)


@series(exact=True, scope="contains", within="oxacycle", screen="[#8]1~[#6]~[#6]~[#6]~[#6]~1", rows=[
    row("CHEBI:26912", "oxolanes"),
    row("CHEBI:47017", "tetrahydrofuranol", bears("hydroxy"), within="oxolanes"),
    row("CHEBI:47018", "monohydroxytetrahydrofuran", bears("hydroxy", times=1), within="tetrahydrofuranol"),
    row("CHEBI:47019", "dihydroxytetrahydrofuran", bears("hydroxy", times=2), within="tetrahydrofuranol"),
])  # fmt: skip
def classify(molecule: Molecule, *groups: Substituent) -> Verdict:
    found = ring(molecule, "oxolane", "furan").saturated().pick(is_no_furanose, "only in a sugar")
    if groups:
        found = found.unfused_but_for_macrocycles()
    return found.bearing_all(*groups).decide()
