"""Nucleotides by their base, modified or not, and their sugar. The genus gives the phosphates."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, row, series
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.wording import with_article

DEOXY = {"2-deoxyribose", "another deoxy sugar"}


def describe(family: str, base: str, sugar: str) -> str:
    return f"a nucleotide of {with_article(family)} base{'' if base == family else f' ({base})'} on {sugar}"


@series(exact=True, scope="is", within="nucleoside phosphate", rows=[
    row("CHEBI:37015", "ribonucleoside 5'-phosphate", ANY, ANY, "ribose", within=("nucleoside 5'-phosphate", "ribose phosphate")),
    row("CHEBI:19260", "2'-deoxyribonucleotide", ANY, ANY, "2-deoxyribose", within="deoxyribonucleotide"),
    row("CHEBI:37016", "2'-deoxyribonucleoside 5'-phosphate", ANY, ANY, "2-deoxyribose", within=("nucleoside 5'-phosphate", "2'-deoxyribonucleotide")),
    # Purines
    row("CHEBI:26395", "purine nucleotide", "purine", ANY, ANY, within=("nucleotide", "purines")),
    row("CHEBI:36982", "cyclic purine nucleotide", "purine", ANY, ANY, within=("cyclic nucleotide", "purine nucleotide")),
    row("CHEBI:26400", "purine ribonucleotide", "purine", ANY, "ribose", within=("purine nucleotide", "ribose phosphate")),
    row("CHEBI:61293", "adenyl nucleotide", ANY, "adenine", ANY, within="purine nucleotide"),
    row("CHEBI:61296", "adenyl ribonucleotide", ANY, "adenine", "ribose", within=("adenyl nucleotide", "ribose phosphate")),
    row("CHEBI:22256", "adenosine phosphate", ANY, "adenine", "ribose", within=("adenyl nucleotide", "ribose phosphate")),
    row("CHEBI:61292", "guanyl nucleotide", ANY, "guanine", ANY, within="purine nucleotide"),
    row("CHEBI:61295", "guanyl ribonucleotide", ANY, "guanine", "ribose", within=("guanyl nucleotide", "purine ribonucleotide")),
    row("CHEBI:24455", "guanosine phosphate", ANY, "guanine", "ribose", within="guanyl ribonucleotide"),
    row("CHEBI:37121", "guanosine 5'-phosphate", ANY, "guanine", "ribose", within=("guanosine phosphate", "nucleoside 5'-phosphate")),
    # Pyrimidines
    row("CHEBI:26441", "pyrimidine nucleotide", "pyrimidine", ANY, ANY, within=("nucleotide", "pyrimidines")),
    row("CHEBI:36983", "cyclic pyrimidine nucleotide", "pyrimidine", ANY, ANY, within=("cyclic nucleotide", "pyrimidine nucleotide")),
    row("CHEBI:26446", "pyrimidine ribonucleotide", "pyrimidine", ANY, "ribose", within=("pyrimidine nucleotide", "ribose phosphate")),
    row("CHEBI:26436", "pyrimidine 2'-deoxyribonucleotide", "pyrimidine", ANY, "2-deoxyribose", within=("2'-deoxyribonucleotide", "pyrimidine nucleotide")),
    row("CHEBI:36995", "pyrimidine 2'-deoxyribonucleoside 5'-monophosphate", "pyrimidine", ANY, "2-deoxyribose", within=("pyrimidine 2'-deoxyribonucleotide", "pyrimidine nucleoside monophosphate", "2'-deoxyribonucleoside 5'-monophosphate")),
    row("CHEBI:23621", "deoxycytidine phosphate", ANY, "cytosine", DEOXY),
    row("CHEBI:27237", "uridine phosphate", ANY, "uracil", "ribose"),
    # NAD and its kin
    row("CHEBI:25527", "nicotinamide nucleotide", ANY, "nicotinamide", ANY, within=("nucleotide", "pyridines")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for unit in nucleotides(molecule):
        # With both its base and its sugar changed, as in fludarabine, it is only an analogue.
        named = unit.usual_base or unit.sugar_kind != "another sugar" or unit.family != "purine"
        base = unit.base if named else unit.family
        yield Fact(describe, (unit.family, base, unit.sugar_kind), unit.atoms)
