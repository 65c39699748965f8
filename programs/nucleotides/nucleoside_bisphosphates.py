"""An uncharged nucleoside with two separate phosphate chains, outside a nucleic acid's backbone."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleotides
from molkind.chem.wording import with_article


def describe(family: str, base: str, sugar: str) -> str:
    named = f"{with_article(family)} base{'' if base == family else f' ({base})'}"
    return f"{named} on {sugar}, with two separate phosphate chains"


@series(exact=True, scope="is", within="nucleoside phosphate", rows=[
    row("CHEBI:37123", "nucleoside bisphosphate", ANY, ANY, ANY),
    row("CHEBI:61079", "ribonucleoside bisphosphate", ANY, ANY, "ribose", within="nucleoside bisphosphate"),
    row("CHEBI:61078", "purine nucleoside bisphosphate", "purine", ANY, ANY, within=("nucleoside bisphosphate", "purines")),
    row("CHEBI:22251", "adenosine bisphosphate", ANY, "adenine", "ribose", within=("ribonucleoside bisphosphate", "adenyl nucleotide", "ribose phosphate")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    backbone = {
        frozenset(unit.phosphates[locant].phosphorus)
        for unit, locant, _, _ in nucleoside_bridges(molecule)
        if locant != 5
    }
    for unit in () if molecule.charge else nucleotides(molecule):
        if len({frozenset(chain.phosphorus) for chain in unit.phosphates.values()} - backbone) == 2:
            yield Fact(describe, (unit.family, unit.base, unit.sugar_kind), unit.atoms)
    yield no("is not an uncharged nucleoside with two separate phosphate chains")
