"""Glucosinolates and their kin: a sugar on the sulfur of a thiohydroximic acid O-sulfate."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups

SULFATE = "[SX2]C([#6])=NOS(=O)(=O)"


@series(exact=True, scope="is", rows=[
    row("CHEBI:79313", "glycosinolic acid", "a thiohydroximic acid O-sulfate", patterns=f"{SULFATE}[OH]", within="S-glycosyl compound"),
    row("CHEBI:24401", "glycosinolate", "an ionised thiohydroximic acid O-sulfate", patterns=f"{SULFATE}[O-]", within="S-glycosyl compound"),
    row("CHEBI:24279", "glucosinolate", "an ionised thiohydroximic acid O-sulfate", "glucose", patterns=f"{SULFATE}[O-]", within="glycosinolate"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, name: str | None = None, *, patterns: tuple[str, ...]
) -> Verdict:
    sulfurs = molecule.anchors(*patterns)
    return pick(
        glycosyl_groups(molecule),
        f"{name or 'sugar'} on the sulfur of {noun}",
        lambda sugar: sugar.group(1) in sulfurs and name in (None, sugar.name),
    )
