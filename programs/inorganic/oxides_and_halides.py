"""An oxide or a halide that consists of the named elements alone. An oxoanion is named as that."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.composition.elements import HALOGENS, PNICTOGENS
from molkind.chem.composition.inorganic import made_of_verdict

OXYGEN = (["O"], "oxygen")
HALOGEN = (HALOGENS, "halogen")


@series(exact=True, scope="assembly", rows=[
    row("CHEBI:35777", "boron oxide", ["B"], "boron", OXYGEN, within=("boron molecular entity", "inorganic oxide")),
    row("CHEBI:37349", "phosphorus oxide", ["P"], "phosphorus", OXYGEN, within="phosphorus molecular entity"),
    row("CHEBI:48232", "calcium oxides", ["Ca"], "calcium", OXYGEN, within="calcium molecular entity"),
    row("CHEBI:134438", "titanium oxides", ["Ti"], "titanium", OXYGEN, within="titanium molecular entity"),
    row("CHEBI:35174", "vanadium oxide", ["V"], "vanadium", OXYGEN, within=("inorganic oxide", "vanadium molecular entity")),
    row("CHEBI:50816", "iron oxide", ["Fe"], "iron", OXYGEN, within="iron molecular entity"),
    row("CHEBI:134069", "copper oxide", ["Cu"], "copper", OXYGEN, within=("copper molecular entity", "inorganic oxide")),
    row("CHEBI:37764", "bromine oxide", ["Br"], "bromine", OXYGEN, within=("bromine molecular entity", "halogen oxide")),
    row("CHEBI:37380", "pnictogen halide", PNICTOGENS, "a pnictogen", HALOGEN, within="pnictogen molecular entity"),
    row("CHEBI:37381", "nitrogen halide", ["N"], "nitrogen", HALOGEN, within="nitrogen molecular entity"),
    row("CHEBI:37378", "phosphorus halide", ["P"], "phosphorus", HALOGEN, within=("heteroatomic molecular entity", "phosphorus molecular entity")),
    row("CHEBI:35407", "chromium halide", ["Cr"], "chromium", HALOGEN, within=("chromium molecular entity", "heteroatomic molecular entity")),
    row("CHEBI:48241", "molybdenum halide", ["Mo"], "molybdenum", HALOGEN, within=("heteroatomic molecular entity", "molybdenum molecular entity")),
    row("CHEBI:35408", "chromium fluoride", ["Cr"], "chromium", (["F"], "fluorine"), within=("chromium molecular entity", "heteroatomic molecular entity")),
])  # fmt: skip
def classify(
    molecule: Molecule, symbols: Iterable[str], noun: str, partner: tuple[Iterable[str], str]
) -> Verdict:
    if molecule.charge < 0 and partner == OXYGEN:
        return no("is an oxoanion", molecule.find("[-]"))
    return made_of_verdict(molecule, f"{noun} and {partner[1]}", symbols, partner[0])
