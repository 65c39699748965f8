"""Ceramides and their esters, by their sphingoid base and what its C-1 bears."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.head_groups import Wanted, based_on
from molkind.chem.lipids.sphingolipids import sphingoid_with


@series(exact=True, scope="is", rows=[
    row("CHEBI:82829", "sphinganine-based sphingolipid", "sphinganine", None, within="sphingolipid"),
    row("CHEBI:144703", "N-palmitoyl-sphingoid base", None, "H", acyl="n-16:0", charge=0, within="N-acylsphingoid"),
    row("CHEBI:70845", "N-acyl-15-methylhexadecasphinganine", "15-methyl-d17:0", "H", natural=True, charge=0, within="dihydroceramide"),
    row("CHEBI:70846", "N-acyl-15-methylhexadecasphing-4-enine", "15-methyl-d17:1(4E)", "H", natural=True, charge=0, within="ceramide"),
    row("CHEBI:71234", "N-acyl-15-methylhexadecaphytosphingosine", "15-methyl-t17:0", "H", natural=True, charge=0, within="phytoceramide"),
    row("CHEBI:189535", "N-acyl-3-ketodihydrosphingosine", "3-oxo-m18:0", "H", natural=True, charge=0, within="sphingolipid"),
    row("CHEBI:82884", "N-acylhexadecasphingosine", "d16:1(4E)", "H", natural=True, charge=0, within="ceramide"),
    row("CHEBI:84445", "N-acylheptadecasphingosine", "d17:1(4E)", "H", natural=True, charge=0, within="ceramide"),
    row("CHEBI:139573", "N-acyl-(4E,14Z)-sphingadienine", "d18:2(4E,14Z)", "H", natural=True, charge=0, within="ceramide"),
    row("CHEBI:82881", "N-acylhexadecasphinganine", "n-d16:0", "H", natural=True, charge=0, within="dihydroceramide"),
    row("CHEBI:71984", "C20 dihydroceramide", "n-d20:0", "H", natural=True, charge=0, within="dihydroceramide"),
    row("CHEBI:71985", "C20 phytoceramide", "n-t20:0", "H", natural=True, charge=0, within="phytoceramide"),
    row("CHEBI:52639", "N-acylsphingosine", "sphingosine", "H", charge=0, within=("sphingosine-based sphingolipid", "N-acylsphingoid")),
    row("CHEBI:31998", "N-acylphytosphingosine", "phytosphingosine", ("H", based_on("glycosyl")), charge=0, within="phytoceramide"),
    row("CHEBI:31488", "N-acylsphinganine", "sphinganine", ("H", based_on("glycosyl")), charge=0, within=("sphinganine-based sphingolipid", "dihydroceramide")),
    row("CHEBI:133444", "1-O-acylceramide", None, "acyl", charge=0, within="ceramide"),
    row("CHEBI:84483", "1-O-acyl-N-acetylsphingosine", "sphingosine", "acyl", acyl="2:0", charge=0, within="1-O-acyl-N-acylsphingosine"),
    row("CHEBI:76222", "1-O-acyl-N-acylsphingosine", "sphingosine", "acyl", charge=0, within="1-O-acylceramide"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    base: str | None,
    head: Wanted | None,
    *,
    acyl: str | None = "acyl",
    natural: bool = False,
    charge: int | str | None = None,
) -> Verdict:
    return sphingoid_with(molecule, base=base, acyl=acyl, head=head, natural=natural, charge=charge)
