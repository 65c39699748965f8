"""Free monosaccharides, alditols and sugar acids, by their kind and the length of their chain."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import free_sugars, is_aldose
from molkind.chem.sugars.residues import Sugar
from molkind.chem.wording import number, with_article

SUGARS = {"aldose", "ketose", "modified aldose", "modified ketose"}
ALDONIC = {"aldonic acid", "ketoaldonic acid"}


def describe(kind: str, size: int) -> str:
    return f"{with_article(kind)} chain of {number(size)} carbons as its whole structure"


def kind_of(sugar: Sugar) -> str:
    """An aldose or ketose is modified if it has a second carbonyl group or an anhydro bridge."""
    if sugar.kind == "aldose" and not is_aldose(sugar):
        return "modified aldose"
    if sugar.kind == "ketose" and (len(sugar.ketones) > 1 or sugar.locants("anhydro")):
        return "modified ketose"
    if sugar.locants("ester"):
        return f"lactonised {sugar.kind}"
    return sugar.kind


@series(exact=True, scope="is", rows=[
    row("CHEBI:25901", "pentose", SUGARS, 5, within="monosaccharide"),
    row("CHEBI:18133", "hexose", SUGARS, 6, within="monosaccharide"),
    row("CHEBI:33905", "heptose", SUGARS, 7, within="monosaccharide"),
    row("CHEBI:33915", "aldotetrose", "aldose", 4, within="aldose"),
    row("CHEBI:33916", "aldopentose", "aldose", 5, within="pentose"),
    row("CHEBI:33917", "aldohexose", "aldose", 6, within="hexose"),
    row("CHEBI:33918", "aldoheptose", "aldose", 7, within=("heptose", "aldose")),
    row("CHEBI:33729", "tetritol", {"alditol", "branched alditol"}, 4, within="alditol"),
    row("CHEBI:46658", "heptitol", "alditol", 7, within="alditol"),
    row("CHEBI:33753", "pentonic acid", ALDONIC, 5, within=("carbohydrate", "monocarboxylic acid")),
    row("CHEBI:33761", "pentonate", ALDONIC, 5, within="aldonate"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in free_sugars(molecule):
        kind = "branched " * bool(sugar.branches) + kind_of(sugar)
        yield Fact(describe, (kind, sugar.size), sugar.atoms)
    yield no("is not one free sugar")
