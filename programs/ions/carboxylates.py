"""Carboxylate anions, by what the carboxylate group is joined to."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:29067", "carboxylic acid anion", "carboxylate group", patterns="[CX3;!$(C(=O)(O)O)](=O)[O-]", within=("polyatomic anion", "organic anion", "heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:91007", "aromatic carboxylate", "carboxylate group", patterns="C(=O)([O-])c", where="on an aromatic ring", within="carboxylic acid anion"),
    row("CHEBI:22718", "benzoates", "carboxylate group", patterns="C(=O)([O-])[cx2]1[cx2][cx2][cx2][cx2][cx2]1", where="on a benzene ring that is not fused", within=("aromatic carboxylate", "monocarboxylic acid anion")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
