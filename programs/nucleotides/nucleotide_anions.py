"""A nucleoside whose one phosphate chain is free and fully ionised."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.wording import counted


def describe(length: int, locant: int, sugar: str) -> str:
    chain = counted(length, "phosphate unit")
    return f"a nucleoside of {sugar} with a fully ionised chain of {chain} at {locant}'"


@series(exact=True, scope="is", within="organooxygen compound", screen="COP[O-]", rows=[
    row("CHEBI:58043", "nucleoside 5'-monophosphate(2-)", 1, 5, ANY),
    row("CHEBI:65317", "2'-deoxynucleoside 5'-monophosphate(2-)", 1, 5, "2-deoxyribose"),
    row("CHEBI:57930", "nucleoside 5'-diphosphate(3-)", 2, 5, ANY),
    row("CHEBI:61560", "2'-deoxyribonucleoside 5'-triphosphate(4-)", 3, 5, "2-deoxyribose"),
    row("CHEBI:73316", "2'-deoxyribonucleoside 5'-diphosphate(3-)", 2, 5, "2-deoxyribose", within="organophosphate oxoanion"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for unit in nucleotides(molecule):
        for locant, chain in unit.phosphates.items() if len(unit.phosphates) == 1 else ():
            length = unit.phosphorus_at(locant)
            if length and not chain.ends and molecule.charge == chain.charge == -length - 1:
                yield Fact(describe, (length, locant, unit.sugar_kind), unit.atoms)
    yield no(
        "is not a nucleoside whose only charges are on one free, fully ionised phosphate chain"
    )
