"""A glycosyl group on a nitrogen of a named ring."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups
from molkind.chem.wording import with_article

IMIDAZOLE = "[nR1]1[cR1][nR1][cR1][cR1]1"


@series(exact=True, scope="contains", within="N-glycosyl compound", rows=[
    row("CHEBI:48117", "1-glycosylimidazole", "imidazole", patterns=IMIDAZOLE),
    row("CHEBI:37293", "1-ribosylimidazole", "imidazole", "ribose", patterns=IMIDAZOLE, within="1-glycosylimidazole"),
    row("CHEBI:36979", "N-glycosylpyridine", "pyridine", patterns="[#7R1]1~[#6R1]~[#6R1]~[#6R1]~[#6R1]~[#6R1]~1"),
    row("CHEBI:48018", "N-glycosyl-1,2,4-triazine", "1,2,4-triazine", patterns=("n1ncncc1", "n1nccnc1", "n1cnncc1"), within="1,2,4-triazines"),
    row("CHEBI:48036", "N-glycosylpyrrolopyrimidine", "pyrrolopyrimidine", patterns="n1ccc2cncnc12", within="pyrrolopyrimidine"),
])  # fmt: skip
def classify(
    molecule: Molecule, ring: str, name: str | None = None, *, patterns: tuple[str, ...]
) -> Verdict:
    """Each pattern starts at the nitrogen. `name` is the sugar's, if the class gives it."""
    nitrogens = molecule.anchors(*patterns)
    return pick(
        glycosyl_groups(molecule),
        f"{name or 'sugar'} on a nitrogen of {with_article(ring)}",
        lambda sugar: sugar.group(1) in nitrogens and name in (None, sugar.name),
    )
