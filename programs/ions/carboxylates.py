"""Carboxylate anions, by what the carboxylate group is joined to."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict

PYRIDINE = "[c;$(c1ncccc1),$(c1cnccc1),$(c1ccncc1)]"


@series(exact=True, scope="is", rows=[
    row("CHEBI:29067", "carboxylic acid anion", "carboxylate group", patterns="[CX3;!$(C(=O)(O)O)](=O)[O-]", within=("polyatomic anion", "organic anion", "heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:91007", "aromatic carboxylate", "carboxylate group", patterns="C(=O)([O-])c", where="on an aromatic ring", within="carboxylic acid anion"),
    row("CHEBI:22718", "benzoates", "carboxylate group", patterns="C(=O)([O-])[cx2]1[cx2][cx2][cx2][cx2][cx2]1", where="on a benzene ring that is not fused", within=("aromatic carboxylate", "monocarboxylic acid anion")),
    row("CHEBI:25482", "naphthoate", "carboxylate group", patterns="C(=O)([O-])[c;$(c1cccc2ccccc12),$(c1ccc2ccccc2c1)]", where="on a naphthalene ring system", within="monocarboxylic acid anion"),
    row("CHEBI:36056", "furancarboxylate", "carboxylate group", patterns="C(=O)([O-])[c;$(c1ccco1),$(c1ccoc1)]", where="on a furan ring", within="monocarboxylic acid anion"),
    row("CHEBI:36173", "pyridinedicarboxylate", "pyridine ring", patterns=(f"{PYRIDINE}(C(=O)[O-]):[cx2]C(=O)[O-]", f"{PYRIDINE}(C(=O)[O-]):a:[cx2]C(=O)[O-]", f"{PYRIDINE}(C(=O)[O-]):a:a:[cx2]C(=O)[O-]"), where="with two carboxylate groups", within="dicarboxylic acid dianion"),
    row("CHEBI:36091", "cinnamates", "cinnamate unit", patterns="C(=O)([O-])C=;!@Cc1ccccc1", within="monocarboxylic acid anion"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
