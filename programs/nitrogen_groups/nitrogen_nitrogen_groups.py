"""Groups with a nitrogen-nitrogen bond."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:24631", "hydrazines", "nitrogen-nitrogen single bond", patterns="[#7X3;!$(N=O)]-[NX3,NX2;!$(N=[O,N])]", where="of a hydrazine", within="nitrogen molecular entity"),
    row("CHEBI:25996", "phenylhydrazines", "phenylhydrazine unit", patterns="[NX3](-[NX3,NX2;!$(N=[O,N])])c1ccccc1", within="hydrazines"),
    row("CHEBI:37533", "azo compound", "azo group", patterns="[NX2+0]([#6])=[NX2+0][#6]", within="nitrogen molecular entity"),
    row("CHEBI:37390", "azoxy compound", "azoxy group", patterns="[NX3+]([O-])([#6])=[NX2][#6]", within="nitrogen molecular entity"),
    row("CHEBI:22680", "azide", "azido group", patterns="[NX2+](=N)=[N-]", within="nitrogen molecular entity"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
