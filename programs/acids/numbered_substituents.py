"""A carboxylic acid, or its anion, with a hydroxy or oxo group at a numbered carbon."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict

ACID = "C(=O)([OH])"
ANION = "C(=O)([O-])"
BEARERS = {"hydroxy": "[C;!$(C=O)][OH]", "oxo": "[#6X3;$([#6]([#6])[#6]),$([CH1][#6])]=O"}
# ChEBI also files oxamic acids as 2-oxo acids.
OXAMIC_ACID = "C(=O)([OH])C(=O)[#7]"


@series(exact=True, scope="is", rows=[
    row("CHEBI:52618", "2-hydroxy carboxylic acid", ACID, "hydroxy", 2, scope="contains", within="hydroxy carboxylic acid"),
    row("CHEBI:61355", "3-hydroxy carboxylic acid", ACID, "hydroxy", 3, scope="contains", within="hydroxy carboxylic acid"),
    row("CHEBI:49302", "2-hydroxy monocarboxylic acid", ACID, "hydroxy", 2, within="monocarboxylic acid"),
    row("CHEBI:35970", "4-hydroxy monocarboxylic acid", ACID, "hydroxy", 4, within="hydroxy monocarboxylic acid"),
    row("CHEBI:50263", "2-hydroxydicarboxylic acid", ACID, "hydroxy", 2, within="dicarboxylic acid"),
    row("CHEBI:58896", "2-hydroxy carboxylate", ANION, "hydroxy", 2, within="hydroxy monocarboxylic acid anion"),
    row("CHEBI:136596", "4-hydroxy monocarboxylic acid anion", ANION, "hydroxy", 4, within="hydroxy monocarboxylic acid anion"),
    row("CHEBI:35910", "2-oxo monocarboxylic acid", ACID, "oxo", 2, OXAMIC_ACID, within="monocarboxylic acid"),
    row("CHEBI:47881", "3-oxo monocarboxylic acid", ACID, "oxo", 3, within=("oxo carboxylic acid", "monocarboxylic acid")),
    row("CHEBI:35950", "4-oxo monocarboxylic acid", ACID, "oxo", 4, within=("oxo carboxylic acid", "monocarboxylic acid")),
    row("CHEBI:35952", "5-oxo monocarboxylic acid", ACID, "oxo", 5, within="oxo monocarboxylic acid"),
    row("CHEBI:35179", "2-oxo monocarboxylic acid anion", ANION, "oxo", 2, within="oxo monocarboxylic acid anion"),
    row("CHEBI:35974", "4-oxo monocarboxylic acid anion", ANION, "oxo", 4, within="oxo monocarboxylic acid anion"),
    row("CHEBI:35975", "5-oxo monocarboxylic acid anion", ANION, "oxo", 5, within="oxo monocarboxylic acid anion"),
])  # fmt: skip
def classify(molecule: Molecule, acid: str, group: str, position: int, *also: str) -> Verdict:
    # So far from the acid, a path through a ring gives a number that no chemist would.
    link = "[#6]~" if position < 6 else "[C;!R]~"
    pattern = acid + link * (position - 2) + BEARERS[group]
    where = f"at position {position} from the acid's carbon"
    return group_verdict(molecule, f"{group} group", pattern, *also, where=where)
