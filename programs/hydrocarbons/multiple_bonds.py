"""Carbon-carbon double and triple bonds."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:33641", "olefin", "carbon-carbon double bond", patterns="C=C", scope="is", within=("hydrocarbon", "olefinic compound")),
    row("CHEBI:37602", "allenes", "allene unit", patterns="C(=C)=C", within="olefinic compound"),
    row("CHEBI:73474", "acetylenic compound", "carbon-carbon triple bond", patterns="C#C"),
    row("CHEBI:73477", "terminal acetylenic compound", "terminal triple bond", patterns="[CH]#C", within="acetylenic compound"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return group_verdict(molecule, noun, *patterns)
