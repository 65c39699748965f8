"""A lone nucleoside with one open phosphate chain: mono-, di-, tri- and tetraphosphates."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.nucleosides import nucleosides, nucleotides
from molkind.chem.wording import counted, with_article


def describe(length: int, locant: int, family: str, sugar: str) -> str:
    chain = counted(length, "phosphate unit")
    return f"one nucleoside, of {with_article(family)} base on {sugar}, with {chain} at {locant}'"


@series(exact=True, scope="is", within="nucleoside phosphate", rows=[
    row("CHEBI:26558", "ribonucleoside monophosphate", 1, ANY, ANY, "ribose"),
    row("CHEBI:19257", "2'-deoxyribonucleoside monophosphate", 1, ANY, ANY, "2-deoxyribose"),
    row("CHEBI:26392", "purine nucleoside monophosphate", 1, ANY, "purine", ANY),
    row("CHEBI:26397", "purine ribonucleoside monophosphate", 1, ANY, "purine", "ribose", within=("purine nucleoside monophosphate", "ribonucleoside monophosphate")),
    row("CHEBI:26438", "pyrimidine nucleoside monophosphate", 1, ANY, "pyrimidine", ANY),
    row("CHEBI:26443", "pyrimidine ribonucleoside monophosphate", 1, ANY, "pyrimidine", "ribose", within="ribonucleoside monophosphate"),
    row("CHEBI:37075", "ribonucleoside 5'-diphosphate", 2, 5, ANY, "ribose", within="ribonucleoside 5'-phosphate"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if molecule.has("P[O-]") and molecule.has("[#7+;!H0]"):
        yield no("is a zwitterion, with its phosphate ionised")
        return
    for unit in nucleotides(molecule) if len(nucleosides(molecule)) == 1 else ():
        for locant in unit.phosphates if len(unit.phosphates) == 1 else ():
            length = unit.phosphorus_at(locant)
            # A longer chain that bears a further group is that of a nucleotide sugar or a coenzyme.
            if locant <= 5 and (length == 1 or (length and not unit.phosphates[locant].ends)):
                yield Fact(describe, (length, locant, unit.family, unit.sugar_kind), unit.atoms)
    yield no("is not one nucleoside with one plain, open phosphate chain")
