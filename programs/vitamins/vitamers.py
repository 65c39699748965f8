"""Vitamins whose definitions name their vitamers, in any charge state, salt or hydrate."""

from molkind.chem import Molecule, Verdict, no, row, series, yes

PHOSPHATE = "OP(~[OD1])(~[OD1])~[OD1]"
GLUCOSIDE = "O[C@@H]1O[C@H]([CH2][OH])[C@@H]([OH])[C@H]([OH])[C@H]1[OH]"
PYRIDOXINES = tuple(
    f"[CH3]c1[nD2][cH]c(c({group})c1[OD1])[CH2]{end}"
    for group in ("[CD2]~[OD1]", "[CH2][ND1]")
    for end in ("[OD1]", PHOSPHATE, GLUCOSIDE)
)
SITE = "[c;H1,$(c[CH3])]"
CHROMANOL = f"[OH]c1{SITE}{SITE}c2OC([CH3])([CH2][CH2]c2{SITE}1)"
TOCOLS = tuple(
    f"{CHROMANOL}{unit * 3}[CH3]"
    for unit in ("[CH2][CH2][CH2][CH]([CH3])", "[CH2][CH2][CH]=C([CH3])")
)


@series(exact=True, scope="contains", rows=[
    row("CHEBI:27306", "vitamin B6", "pyridoxine, pyridoxal or pyridoxamine, or a 5'-phosphate or 5'-beta-D-glucoside of one", PYRIDOXINES, screen="Cc1ncc(CO)c(C)c1O", within="pyridines"),
    row("CHEBI:33234", "vitamin E", "a tocopherol or a tocotrienol", TOCOLS, within="chromanol"),
])  # fmt: skip
def classify(molecule: Molecule, vitamers: str, patterns: tuple[str, ...]) -> Verdict:
    if atoms := molecule.find(*patterns):
        return yes(f"is {vitamers}", atoms)
    return no(f"is not {vitamers}")
