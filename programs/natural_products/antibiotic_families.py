"""Synthetic antibacterials. The parts that the drugs share suggest the activity."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import drawn_skeleton

QUINOLONE = "[OH]C(=O)c1cn([#6,#7])c2[c,n]c(c(F)cc2c1=O)"
BASE = "[NX3+0;!$(N*=[O,S,N]);!$(Na)]"
CARRIER = "[N;R,$(NC(=O)[NH2]),$(NC(=O)c1ccc([OH])cc1),$(NC(=O)c1ccccc1[OH])]"
NITROFURYL = "[O-][N+](=O)c1ccc(o1)"


@series(exact=False, scope="is", rows=[
    row("CHEBI:87211", "fluoroquinolone antibiotic", "6-fluoro-4-quinolone-3-carboxylic acid, or 8-aza analogue, with a basic ring at C-7", patterns=(f"{QUINOLONE}N1CC{BASE}CC1", f"{QUINOLONE}N1CCC(C1){BASE}", f"{QUINOLONE}N1CCC(C1)C{BASE}", f"{QUINOLONE}N1CCCC(C1){BASE}")),
    row("CHEBI:87230", "nitrofuran antibiotic", "5-nitrofuryl hydrazone of a semicarbazide, an N-amino heterocycle or a hydroxybenzohydrazide", patterns=(f"{NITROFURYL}[CH]=N{CARRIER}", f"{NITROFURYL}C=C[CH]=N{CARRIER}")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return drawn_skeleton(molecule, noun, *patterns)
