"""A neutral acid without carbon, with a hydroxy group on the named element."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.composition.elements import HALOGENS, element_name


def describe(symbol: str) -> str:
    return f"an acidic hydroxy group on {element_name(symbol)}"


@series(exact=True, scope="is", within=("inorganic molecular entity", "oxoacid", "molecule"), rows=[
    row("CHEBI:33425", "halogen oxoacid", HALOGENS, within="halogen molecular entity"),
    row("CHEBI:33457", "phosphorus oxoacid", "P", within="phosphorus oxoacids and derivatives"),
    row("CHEBI:33426", "chlorine oxoacid", "Cl", within=("halogen oxoacid", "chlorine molecular entity")),
    row("CHEBI:35116", "manganese oxoacid", "Mn", within=("manganese molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:33489", "selenium oxoacid", "Se", within=("chalcogen oxoacid", "selenium molecular entity")),
    row("CHEBI:33427", "bromine oxoacid", "Br", within=("halogen oxoacid", "bromine molecular entity")),
    row("CHEBI:36267", "molybdenum oxoacid", "Mo", within=("molybdenum molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:36920", "antimony oxoacid", "Sb", within="antimony molecular entity"),
    row("CHEBI:33428", "iodine oxoacid", "I", within=("halogen oxoacid", "iodine molecular entity")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    bridges = molecule.matches("[!#8;!#1][OX2][!#8;!#1]")
    if mixed := [
        atom
        for one in bridges
        if molecule.symbols[one[0]] != molecule.symbols[one[2]]
        for atom in one
    ]:
        yield no("is an ester or a salt, with oxygen between two other elements", mixed)
        return
    for match in molecule.matches("[OX2H1][!#8]") + molecule.matches("[OX2H1]O[!#8]"):
        yield Fact(describe, (molecule.symbols[match[-1]],), match)
