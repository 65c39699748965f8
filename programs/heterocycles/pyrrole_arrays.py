"""Pyrrole rings linked into a chain or a macrocycle, and the metals that they bind."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.wording import counted


def describe(units: int, cyclic: bool, metallated: bool, metal: str) -> str:
    shape = "a macrocycle" if cyclic else "an open chain"
    bound = f", with {metal or 'a metal'} on their nitrogens" if metallated else ""
    return f"{counted(units, 'pyrrole ring')} linked into {shape}{bound}"


@series(exact=True, scope="contains", within="polypyrrole", rows=[
    row("CHEBI:36317", "tripyrrole", 3, ANY, ANY, ANY),
    row("CHEBI:51590", "cyclic tripyrrole", 3, True, ANY, ANY),
    row("CHEBI:25046", "linear tetrapyrrole", 4, False, ANY, ANY, within="tetrapyrrole"),
    row("CHEBI:36309", "cyclic tetrapyrrole", 4, True, ANY, ANY),
    row("CHEBI:47038", "pentapyrrole", 5, ANY, ANY, ANY),
    row("CHEBI:47883", "cyclic pentapyrrole", 5, True, ANY, ANY),
    row("CHEBI:33909", "metallotetrapyrrole", 4, True, True, ANY),
    row("CHEBI:25216", "metalloporphyrin", 4, True, True, ANY, within="porphyrins"),
    row("CHEBI:38251", "magnesium tetrapyrrole", 4, True, True, "Mg"),
    row("CHEBI:25111", "magnesium porphyrin", 4, True, True, "Mg", within="porphyrins"),
    row("CHEBI:30413", "heme", 4, True, True, "Fe", within="porphyrins"),
    row("CHEBI:25519", "nickel tetrapyrrole", 4, True, True, "Ni"),
    row("CHEBI:33906", "cobalt corrinoid", 4, True, True, "Co", within="corrinoid"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for array in pyrrole_arrays(molecule):
        for metal in array.metals or ("",):
            yield Fact(describe, (array.units, array.cyclic, bool(metal), metal), array.atoms)
    yield no("has pyrrole rings, but they are not linked directly or through one atom")
