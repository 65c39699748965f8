"""Consists of one element alone, with any charge."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, at_least, row, series
from molkind.chem.composition.elements import HALOGENS, PNICTOGENS, composition, element_name
from molkind.chem.wording import counted


def describe(symbol: str, count: int) -> str:
    return f"{counted(count, f'{element_name(symbol)} atom')} and no other element"


@series(exact=True, scope="is", within="elemental molecular entity", rows=[
    row("CHEBI:25362", "elemental molecule", ANY, at_least(2), within="molecule"),
    row("CHEBI:33465", "elemental pnictogen", PNICTOGENS, ANY, within=("inorganic molecular entity", "pnictogen molecular entity")),
    row("CHEBI:33434", "elemental halogen", HALOGENS, ANY),
    row("CHEBI:33260", "elemental hydrogen", "H", ANY, within=("inorganic molecular entity", "hydrogen molecular entity")),
    row("CHEBI:33680", "elemental helium", "He", ANY, within="helium molecular entity"),
    row("CHEBI:33609", "elemental boron", "B", ANY, within=("boron molecular entity", "inorganic molecular entity")),
    row("CHEBI:33415", "elemental carbon", "C", ANY, within="organic molecular entity"),
    row("CHEBI:33267", "elemental nitrogen", "N", ANY, within=("elemental pnictogen", "nitrogen molecular entity")),
    row("CHEBI:33262", "elemental oxygen", "O", ANY, within=("inorganic molecular entity", "oxygen molecular entity")),
    row("CHEBI:36892", "elemental fluorine", "F", ANY, within="elemental halogen"),
    row("CHEBI:37246", "elemental sodium", "Na", ANY, within="sodium molecular entity"),
    row("CHEBI:33628", "elemental aluminium", "Al", ANY, within=("aluminium molecular entity", "inorganic molecular entity")),
    row("CHEBI:37763", "elemental silicon", "Si", ANY, within="silicon molecular entity"),
    row("CHEBI:33464", "elemental phosphorus", "P", ANY, within=("elemental pnictogen", "phosphorus molecular entity")),
    row("CHEBI:33403", "elemental sulfur", "S", ANY, within=("inorganic molecular entity", "sulfur molecular entity")),
    row("CHEBI:35171", "elemental vanadium", "V", ANY, within="vanadium molecular entity"),
    row("CHEBI:35115", "elemental manganese", "Mn", ANY, within="manganese molecular entity"),
    row("CHEBI:37404", "elemental copper", "Cu", ANY, within="copper molecular entity"),
    row("CHEBI:37253", "elemental zinc", "Zn", ANY, within="zinc molecular entity"),
    row("CHEBI:35826", "elemental arsenic", "As", ANY, within=("elemental pnictogen", "arsenic molecular entity")),
    row("CHEBI:36904", "elemental selenium", "Se", ANY, within="selenium molecular entity"),
    row("CHEBI:36894", "elemental bromine", "Br", ANY, within="elemental halogen"),
    row("CHEBI:33966", "elemental silver", "Ag", ANY, within="silver molecular entity"),
    row("CHEBI:36893", "elemental iodine", "I", ANY, within="elemental halogen"),
    row("CHEBI:37285", "elemental gadolinium", "Gd", ANY, within="gadolinium molecular entity"),
    row("CHEBI:33970", "elemental gold", "Au", ANY, within="gold molecular entity"),
    row("CHEBI:35113", "elemental mercury", "Hg", ANY, within="mercury molecular entity"),
    row("CHEBI:37139", "elemental astatine", "At", ANY, within="astatine molecular entity"),
    row("CHEBI:50559", "elemental uranium", "U", ANY, within="uranium molecular entity"),
    # By the number of atoms
    row("CHEBI:33251", "monoatomic hydrogen", "H", 1, within=("elemental hydrogen", "monoatomic entity")),
    row("CHEBI:33315", "monoatomic helium", "He", 1, within=("elemental helium", "monoatomic entity")),
    row("CHEBI:33610", "monoatomic boron", "B", 1, within=("elemental boron", "monoatomic entity")),
    row("CHEBI:51708", "diatomic boron", "B", 2, within="elemental boron"),
    row("CHEBI:33419", "monoatomic carbon", "C", 1, within=("elemental carbon", "monoatomic entity")),
    row("CHEBI:33420", "diatomic carbon", "C", 2, within="elemental carbon"),
    row("CHEBI:33266", "diatomic nitrogen", "N", 2, within="elemental nitrogen"),
    row("CHEBI:33264", "monoatomic oxygen", "O", 1, within=("elemental oxygen", "monoatomic entity")),
    row("CHEBI:33263", "diatomic oxygen", "O", 2, within="elemental oxygen"),
    row("CHEBI:33265", "triatomic oxygen", "O", 3, within="elemental oxygen"),
    row("CHEBI:36895", "monoatomic fluorine", "F", 1, within="elemental fluorine"),
    row("CHEBI:36890", "diatomic fluorine", "F", 2, within="elemental fluorine"),
    row("CHEBI:33627", "monoatomic aluminium", "Al", 1, within=("elemental aluminium", "monoatomic entity")),
    row("CHEBI:33630", "diatomic aluminium", "Al", 2, within=("elemental aluminium", "polyatomic entity")),
    row("CHEBI:33631", "triatomic aluminium", "Al", 3, within=("elemental aluminium", "polyatomic entity")),
    row("CHEBI:33466", "monoatomic phosphorus", "P", 1, within=("elemental phosphorus", "monoatomic entity")),
    row("CHEBI:33475", "diatomic phosphorus", "P", 2, within="elemental phosphorus"),
    row("CHEBI:35894", "tetraatomic phosphorus", "P", 4, within="elemental phosphorus"),
    row("CHEBI:33411", "monoatomic sulfur", "S", 1, within=("elemental sulfur", "monoatomic entity")),
    row("CHEBI:33412", "diatomic sulfur", "S", 2, within="elemental sulfur"),
    row("CHEBI:33413", "triatomic sulfur", "S", 3, within="elemental sulfur"),
    row("CHEBI:33414", "tetraatomic sulfur", "S", 4, within="elemental sulfur"),
    row("CHEBI:50496", "pentaatomic sulfur", "S", 5, within="elemental sulfur"),
    row("CHEBI:33432", "monoatomic chlorine", "Cl", 1, within=("elemental halogen", "monoatomic entity", "chlorine molecular entity")),
    row("CHEBI:49990", "monoatomic argon", "Ar", 1, within=("argon molecular entity", "monoatomic entity")),
    row("CHEBI:35827", "monoatomic arsenic", "As", 1, within="elemental arsenic"),
    row("CHEBI:35831", "diatomic arsenic", "As", 2, within="elemental arsenic"),
    row("CHEBI:35833", "tetraatomic arsenic", "As", 4, within="elemental arsenic"),
    row("CHEBI:36896", "monoatomic bromine", "Br", 1, within="elemental bromine"),
    row("CHEBI:49987", "monoatomic krypton", "Kr", 1, within=("krypton molecular entity", "monoatomic entity")),
    row("CHEBI:37115", "monoatomic indium", "In", 1, within="indium molecular entity"),
    row("CHEBI:36897", "monoatomic iodine", "I", 1, within="elemental iodine"),
    row("CHEBI:36891", "diatomic iodine", "I", 2, within="elemental iodine"),
    row("CHEBI:49999", "monoatomic radon", "Rn", 1, within="monoatomic entity"),
    row("CHEBI:50558", "monoatomic uranium", "U", 1, within="elemental uranium"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    for symbol, count in composition(molecule).items():
        yield Fact(describe, (symbol, count), molecule.atoms)
