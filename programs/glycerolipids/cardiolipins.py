"""Cardiolipins and their lyso forms, by the number of acyl groups."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.wording import counted


def describe(acyls: int) -> str:
    return f"two glycerophosphates on one glycerol, with {counted(acyls, 'acyl group')} in all"


@series(exact=True, scope="is", rows=[
    row("CHEBI:28494", "cardiolipin", 4, within=("glycerophosphoglycerophosphoglycerol", "phosphatidylglycerol")),
    row("CHEBI:62237", "cardiolipin(2-)", 4, within="glycerophosphoglycerophosphoglycerol(2-)"),
    row("CHEBI:167057", "monolysocardiolipin(2-)", 3, within="glycerophosphoglycerophosphoglycerol(2-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if molecule.has("[OH,O-]P(=O)O[CH2][CH]([OH])[CH2]OP(=O)[OH,O-]"):
        groups = [group for unit in glycerolipids(molecule) for group in unit.groups]
        yield Fact(describe, (sum(group.kind == "acyl" for group in groups),), molecule.atoms)
    yield no("has a further substituent on its central glycerol or on a phosphate")
