"""Phenols that are named after their skeleton."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import drawn_skeleton

# A carbon of a benzene ring to which nothing is fused, and which bears a hydroxy group.
LONE = "[c;x2]"
PHENOL = f"[c;x2;$(c1c([OH]){LONE}{LONE}{LONE}{LONE}1),$(c1{LONE}c([OH]){LONE}{LONE}{LONE}1),$(c1{LONE}{LONE}c([OH]){LONE}{LONE}1)]"


@series(exact=True, scope="contains", within="phenols", rows=[
    row("CHEBI:22901", "bisphenol", "carbon or sulfonyl link between two hydroxyphenyl groups", patterns=f"{PHENOL}-!@[CX4,$(S(=O)=O)]-!@{PHENOL}"),
    row("CHEBI:36027", "stilbenol", "stilbene or bibenzyl skeleton with a phenolic hydroxy group", patterns=(f"{PHENOL}-!@C=!@C-!@c1ccccc1", f"{PHENOL}-!@[CH2]-!@[CH2]-!@c1ccccc1")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return drawn_skeleton(molecule, noun, *patterns)
