"""Has carbon bonded to a non-metal or a metalloid."""

from collections import defaultdict
from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.composition.elements import CHALCOGENS, HALOGENS, element_name


def describe(symbol: str) -> str:
    return f"a carbon-{element_name(symbol)} bond"


@series(exact=True, scope="contains", within="organic molecular entity", rows=[
    row("CHEBI:33285", "heteroorganic entity", ANY),
    row("CHEBI:38278", "organoboron compound", "B"),
    row("CHEBI:25713", "organosilicon compound", "Si"),
    row("CHEBI:37169", "organogermanium compound", "Ge"),
    row("CHEBI:35352", "organonitrogen compound", "N"),
    row("CHEBI:33406", "organoarsenic compound", "As", within="organometalloidal compound"),
    row("CHEBI:36962", "organochalcogen compound", CHALCOGENS),
    row("CHEBI:36963", "organooxygen compound", "O"),
    row("CHEBI:33261", "organosulfur compound", "S"),
    row("CHEBI:25712", "organoselenium compound", "Se"),
    row("CHEBI:36652", "organotellurium compound", "Te"),
    row("CHEBI:17792", "organohalogen compound", HALOGENS),
    row("CHEBI:37143", "organofluorine compound", "F"),
    row("CHEBI:36683", "organochlorine compound", "Cl"),
    row("CHEBI:37141", "organobromine compound", "Br"),
    row("CHEBI:37142", "organoiodine compound", "I"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    bonded: dict[str, list[int]] = defaultdict(list)
    for bond in molecule.matches("[!#6;!#1]~[#6]"):
        bonded[molecule.symbols[bond[0]]] += bond
    for symbol, atoms in bonded.items():
        yield Fact(describe, (symbol,), atoms)
    if not bonded:
        yield no("has carbon bonded only to carbon or hydrogen")
