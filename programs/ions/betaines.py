"""A zwitterion whose positive atom bears no hydrogen and is not next to the negative one."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.composition.charges import ionic_sites
from molkind.chem.composition.elements import METALS, elements_among
from molkind.chem.wording import with_article


@series(exact=True, scope="is", within="zwitterion", rows=[
    row("CHEBI:35281", "onium betaine", "hydrogen-free onium atom", "[+;H0]"),
    row("CHEBI:35284", "ammonium betaine", "quaternary ammonium nitrogen", "[NX4+;H0]", within=("onium betaine", "quaternary nitrogen compound")),
    row("CHEBI:35285", "iminium betaine", "iminium nitrogen", "[#7X3+;H0;!$([#7]~[OD1]),$([#7](=C)([O-])[O-])]", within=("onium betaine", "quaternary nitrogen compound")),
    row("CHEBI:51978", "oxonium betaine", "oxonium oxygen", "[#8+;H0]", within="onium betaine"),
    row("CHEBI:35282", "sulfonium betaine", "sulfonium sulfur", "[SX3+;H0]", within=("sulfonium compound", "onium betaine")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, pattern: str) -> Verdict:
    if elements_among(molecule, METALS):
        return no("is a metal complex, whose formal charges only book-keep its bonds")
    positive = ionic_sites(molecule).positive
    if atoms := molecule.anchors(pattern).intersection(positive):
        return yes(f"is a zwitterion with {with_article(noun)}", atoms)
    return no(f"has its positive charge on an atom that is no {noun}", positive)
