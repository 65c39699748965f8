"""A hydrocarbon but for its halogen atoms, by the halogen and the skeleton."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.composition.elements import HALOGENS, atoms_of, element_name, elements_among
from molkind.chem.groups.functional import foreign_atoms
from molkind.chem.wording import with_article

HALOGEN = "[F,Cl,Br,I][#6]"
ALKANES = {"methane", "ethane", "alkane"}


def describe(symbol: str, skeleton: str) -> str:
    return f"{element_name(symbol)} on {with_article(skeleton)} skeleton"


def skeleton_of(molecule: Molecule) -> str:
    carbons = molecule.elements["C"]
    if molecule.has("c"):
        return "arene"
    if molecule.has("[R]"):
        return "alicyclic"
    if not molecule.has("[#6;!X4]"):
        return {1: "methane", 2: "ethane"}.get(carbons, "alkane")
    if len(molecule.matches("C=C")) == 1 and len(molecule.matches("[#6;!X4]")) == 2:
        return "ethene" if carbons == 2 else "alkene"
    return "unsaturated"


@series(exact=True, scope="is", within=("organohalogen compound", "molecule"), rows=[
    row("CHEBI:24472", "halohydrocarbon", ANY, ANY),
    row("CHEBI:23115", "chlorohydrocarbon", "Cl", ANY),
    row("CHEBI:24469", "haloalkane", ANY, ALKANES),
    row("CHEBI:23128", "chloroalkane", "Cl", ALKANES),
    row("CHEBI:22929", "bromoalkane", "Br", ALKANES),
    row("CHEBI:39279", "halomethane", ANY, "methane"),
    row("CHEBI:39278", "bromomethanes", "Br", "methane"),
    row("CHEBI:50887", "haloarene", ANY, "arene"),
    row("CHEBI:36686", "chloroarene", "Cl", "arene", screen="Clc"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if others := foreign_atoms(molecule, HALOGEN):
        yield no("has heteroatoms besides its halogen atoms", others)
    else:
        for symbol in sorted(elements_among(molecule, HALOGENS)):
            yield Fact(describe, (symbol, skeleton_of(molecule)), atoms_of(molecule, [symbol]))
