"""An aldehyde or ketone with a second group on the same unit."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, HYDROXY, KETONE
from molkind.chem.groups.units import pair_verdict

ALDEHYDES = ("aldehyde group", ALDEHYDE)
KETONES = ("ketone group", KETONE)
# The oxygen of a furan or a pyranone belongs to that ring, and that of a phenol or its ether to
# the benzene ring.
OXY = "[$([OX2;!$(O[c;$(c1ccccc1)])]),$([OX2]C[#6]=O),$([o;r6;!$(oc=O);!$(o1ccc(=O)cc1)])][#6;!$([#6]=O)]"
CLOSE = 3


@series(exact=True, scope="contains", rows=[
    row("CHEBI:50413", "hydroxyaldehyde", ALDEHYDES, ("hydroxy group", HYDROXY), within="aldehyde"),
    row("CHEBI:24960", "ketoaldehyde", ALDEHYDES, KETONES, within=("aldehyde", "ketone")),
    row("CHEBI:52395", "oxyketone", KETONES, ("oxy group", OXY), CLOSE, within="ketone"),
    row("CHEBI:51838", "haloketone", KETONES, ("halogen atom", "[F,Cl,Br,I][#6]"), CLOSE, within=("organohalogen compound", "ketone")),
])  # fmt: skip
def classify(
    molecule: Molecule, carbonyl: tuple[str, str], other: tuple[str, str], apart: int | None = None
) -> Verdict:
    first, second = ((noun, molecule.anchors(pattern)) for noun, pattern in (carbonyl, other))
    return pair_verdict(molecule, first, second, apart=apart)
