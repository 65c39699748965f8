"""A metal with ligands, among metals whose other compounds are mostly organometallic or binary."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.composition.inorganic import coordination_verdict


@series(exact=False, scope="contains", rows=[
    row("CHEBI:36563", "zinc group coordination entity", ["Zn", "Cd", "Hg"], "zinc group metal", within=("heteroatomic molecular entity", "zinc group molecular entity")),
    row("CHEBI:36561", "mercury coordination entity", ["Hg"], "mercury", within=("heteroatomic molecular entity", "mercury molecular entity")),
    row("CHEBI:50535", "tin coordination entity", ["Sn"], "tin", within=("heteroatomic molecular entity", "tin molecular entity")),
    row("CHEBI:37384", "bismuth coordination entity", ["Bi"], "bismuth", within=("bismuth molecular entity", "heteroatomic molecular entity")),
])  # fmt: skip
def classify(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    found = coordination_verdict(molecule, symbols, noun)
    if found and molecule.find("[#6;!$(C#N)]").intersection(found.atoms):
        return no(f"has {noun} bonded to carbon, so is named as an organometallic", found.atoms)
    if found and set(molecule.elements).difference(symbols) <= {"O", "S", "Se", "Te"}:
        return no(f"is a hydride, oxide or chalcogenide of {noun}", found.atoms)
    return found
