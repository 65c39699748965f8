"""Ureas and thioureas. A nucleobase is named as that instead."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOACYL, group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:47857", "ureas", "urea group", patterns="[#6X3](=O)([#7])[#7]", own=True, within="primary amide"),
    row("CHEBI:74266", "N-acylurea", "N-acylurea group", patterns=f"[CX3](=O)([#7])[NX3]{CARBOACYL}", within="ureas"),
    row("CHEBI:76983", "N-sulfonylurea", "N-sulfonylurea group", patterns="[#6X3](=O)([#7])[#7]S(=O)=O", within="ureas"),
    row("CHEBI:76551", "N-nitrosoureas", "N-nitrosourea group", patterns="C(=O)([#7])[NX3]N=O", within=("nitroso compound", "ureas")),
    row("CHEBI:87210", "semicarbazone", "semicarbazone group", patterns="C(=O)([NX3])[NX3][NX2]=C", within="hydrazone"),
    row("CHEBI:51276", "thioureas", "thiourea group", patterns="[#6X3](=[SX1])([#7])[#7]", own=True, within="thiocarbonyl compound"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], own: bool = False
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, own=own)
