"""Carbonyl groups in general, and aldehyde groups by what they are joined to."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALDEHYDE, group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:36586", "carbonyl compound", "carbonyl group", patterns="[OX1]=[#6]", within=("organic oxo compound", "organooxygen compound")),
    row("CHEBI:17478", "aldehyde", "aldehyde group", patterns=ALDEHYDE, within="carbonyl compound"),
    row("CHEBI:73359", "alpha-CH2-containing aldehyde", "aldehyde group", patterns="[CX3H1](=O)[CH2]", where="on a CH2 carbon", within="aldehyde"),
    row("CHEBI:51718", "alpha,beta-unsaturated aldehyde", "aldehyde group", patterns="[CX3H1](=O)C=,#C", where="conjugated with a double or triple bond", within="aldehyde"),
    row("CHEBI:51688", "enal", "aldehyde group", patterns="[CX3H1](=O)C=C", where="conjugated with a C=C bond", within=("alpha,beta-unsaturated aldehyde", "olefinic compound")),
    row("CHEBI:51720", "ynal", "aldehyde group", patterns="[CX3H1](=O)C#C", where="conjugated with a triple bond", within=("alpha,beta-unsaturated aldehyde", "acetylenic compound")),
    row("CHEBI:23245", "cinnamaldehydes", "cinnamaldehyde unit", patterns="[CX3H1](=O)C=;!@Cc1ccccc1", within="enal"),
    row("CHEBI:25973", "phenylacetaldehydes", "phenylacetaldehyde unit", patterns="[CX3H1](=O)[C;!R][cx2]1[cx2][cx2][cx2][cx2][cx2]1", within="aldehyde"),
    row("CHEBI:27659", "2-oxo aldehyde", "aldehyde group", patterns="[CX3H1](=O)C(=O)[#6]", where="next to a ketone group", within="ketoaldehyde"),
    row("CHEBI:48002", "ketene", "ketene group", patterns="[CX2](=O)=C", within="carbonyl compound"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
