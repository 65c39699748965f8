"""An ion, by the sign and size of its net charge. Each row's genus says what kind of ion it is."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, at_least, row, series
from molkind.chem.composition.charges import charge_in_words


def describe(sign: int, size: int) -> str:
    return charge_in_words(sign * size)


ANION = -1
CATION = 1


@series(exact=True, scope="assembly", within="ion", rows=[
    row("CHEBI:22563", "anion", ANION, ANY),
    row("CHEBI:36916", "cation", CATION, ANY),
    row("CHEBI:36830", "monoanion", ANION, 1, scope="is", within="anion"),
    row("CHEBI:36358", "polyatomic ion", ANY, ANY, within="polyatomic entity"),
    row("CHEBI:33273", "polyatomic anion", ANION, ANY, within=("polyatomic ion", "anion")),
    row("CHEBI:36829", "polyatomic monoanion", ANION, 1, scope="is", within=("monoanion", "polyatomic anion")),
    row("CHEBI:33702", "polyatomic cation", CATION, ANY, within=("cation", "polyatomic ion")),
    # Organic
    row("CHEBI:25699", "organic ion", ANY, ANY, within="organic molecular entity"),
    row("CHEBI:25696", "organic anion", ANION, ANY, within=("anion", "organic ion")),
    row("CHEBI:25697", "organic cation", CATION, ANY, within=("cation", "organic ion")),
    row("CHEBI:38716", "carboxylic acid dianion", ANION, 2, scope="is", within="carboxylic acid anion"),
    row("CHEBI:35695", "dicarboxylic acid monoanion", ANION, 1, scope="is", within="dicarboxylic acid anion"),
    row("CHEBI:38717", "carboxylic acid trianion", ANION, 3, scope="is", within="carboxylic acid anion"),
    row("CHEBI:36299", "tricarboxylic acid monoanion", ANION, 1, scope="is", within="tricarboxylic acid anion"),
    row("CHEBI:36300", "tricarboxylic acid dianion", ANION, 2, scope="is", within="tricarboxylic acid anion"),
    # Inorganic
    row("CHEBI:36914", "inorganic ion", ANY, ANY, within="inorganic molecular entity"),
    row("CHEBI:24834", "inorganic anion", ANION, ANY, within=("inorganic ion", "anion")),
    row("CHEBI:79389", "monovalent inorganic anion", ANION, 1, scope="is", within="inorganic anion"),
    row("CHEBI:79388", "divalent inorganic anion", ANION, 2, scope="is", within="inorganic anion"),
    row("CHEBI:36915", "inorganic cation", CATION, ANY, within=("inorganic ion", "cation")),
    row("CHEBI:60242", "monovalent inorganic cation", CATION, 1, scope="is", within="inorganic cation"),
    row("CHEBI:64641", "divalent inorganic cation", CATION, 2, scope="is", within="inorganic cation"),
    row("CHEBI:64712", "trivalent inorganic cation", CATION, 3, scope="is", within="inorganic cation"),
    # Single atoms
    row("CHEBI:24867", "monoatomic ion", ANY, ANY, scope="is", within="monoatomic entity"),
    row("CHEBI:23905", "monoatomic anion", ANION, ANY, scope="is", within=("monoatomic ion", "anion")),
    row("CHEBI:33429", "monoatomic monoanion", ANION, 1, scope="is", within=("monoatomic anion", "monoanion")),
    row("CHEBI:23906", "monoatomic cation", CATION, ANY, scope="is", within=("monoatomic ion", "cation")),
    row("CHEBI:25414", "monoatomic monocation", CATION, 1, scope="is", within="monoatomic cation"),
    row("CHEBI:30412", "monoatomic dication", CATION, 2, scope="is", within="monoatomic cation"),
    row("CHEBI:25430", "monoatomic polycation", CATION, at_least(3), scope="is", within="monoatomic cation"),
    row("CHEBI:27153", "monoatomic trication", CATION, 3, scope="is", within=("trivalent inorganic cation", "monoatomic polycation")),
    row("CHEBI:26937", "monoatomic tetracation", CATION, 4, scope="is", within="monoatomic polycation"),
    row("CHEBI:33422", "monoatomic pentacation", CATION, 5, scope="is", within="monoatomic polycation"),
    row("CHEBI:33423", "monoatomic hexacation", CATION, 6, scope="is", within="monoatomic polycation"),
    # Radicals
    row("CHEBI:36873", "radical anion", ANION, ANY, within=("radical ion", "anion")),
    row("CHEBI:36878", "inorganic radical ion", ANY, ANY, within=("radical ion", "inorganic radical")),
    row("CHEBI:36880", "organic radical ion", ANY, ANY, within=("organic radical", "radical ion", "organic ion")),
    row("CHEBI:79387", "trivalent inorganic anion", ANION, 3, scope="is", within="inorganic anion"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    sign = CATION if molecule.charge > 0 else ANION
    yield Fact(describe, (sign, abs(molecule.charge)), molecule.find("[!+0]"))
