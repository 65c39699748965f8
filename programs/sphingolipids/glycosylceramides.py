"""Glycosylceramides and sulfatides, by their sphingoid base and what its C-1 bears."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.head_groups import Head, Wanted, based_on
from molkind.chem.lipids.sphingolipids import sphingoid_with

LACTOSYL = Head(
    "beta-lactosyl",
    "O[C@@H]1O[C@H](CO)[C@@H](O[C@@H]2O[C@H](CO)[C@H](O)[C@H](O)[C@H]2O)[C@H](O)[C@H]1O",
)


@series(exact=True, scope="is", rows=[
    row("CHEBI:83875", "N-acyl-(3-O-sulfo-D-galactosyl)sphingosine(1-)", "sphingosine", "3-O-sulfo-D-galactosyl", charge=-1, within="sphingolipid"),
    row("CHEBI:18318", "galactosylceramide sulfate", None, based_on("3-O-sulfo-D-galactosyl"), charge=0, within=("sulfoglycosphingolipid", "galactosylceramide")),
    row("CHEBI:75956", "beta-D-galactosylceramide sulfate(1-)", "sphingosine", "3-O-sulfo-beta-D-galactosyl", charge=-1, within="N-acyl-(3-O-sulfo-D-galactosyl)sphingosine(1-)"),
    row("CHEBI:79208", "beta-D-galactosyl-(1->4)-beta-D-glucosyl-(1<->1)-ceramide", None, LACTOSYL, charge=0, within="oligoglycosylceramide"),
    row("CHEBI:82926", "beta-D-galactosyl-(1->4)-beta-D-glucosyl-(1<->1')-N-acylsphinganine", "sphinganine", LACTOSYL, charge=0, within="beta-D-galactosyl-(1->4)-beta-D-glucosyl-(1<->1)-ceramide"),
    row("CHEBI:17950", "beta-D-galactosyl-(1->4)-beta-D-glucosyl-(1<->1)-N-acylsphingosine", "sphingosine", LACTOSYL, charge=0, within="beta-D-galactosyl-(1->4)-beta-D-glucosyl-(1<->1)-ceramide"),
    row("CHEBI:83866", "N-acyl-D-galactosylsphingosine", "sphingosine", based_on("D-galactosyl"), within=("galactosylceramide", "sphingosine-based sphingolipid")),
    row("CHEBI:36500", "glucosylceramide", None, "D-glucosyl", charge=0, within=("cerebroside", "glycosylceramide")),
    row("CHEBI:18368", "D-glucosyl-N-acylsphingosine", "sphingosine", "D-glucosyl", charge=0, within="glucosylceramide"),
    row("CHEBI:132148", "alpha-galactosylceramide", None, "alpha-D-galactosyl", charge=0, within="galactosylceramide"),
    row("CHEBI:82920", "beta-D-galactosyl-(1<->1')-N-acylsphinganine", "sphinganine", "beta-D-galactosyl", charge=0, within="hexosyl-(1<->1')-N-acylsphinganine"),
    row("CHEBI:143593", "beta-galactosylceramide", None, based_on("beta-D-galactosyl"), charge=0, within="galactosylceramide"),
    row("CHEBI:18390", "N-acyl-beta-D-galactosylsphingosine", "sphingosine", based_on("beta-D-galactosyl"), charge=0, within=("beta-galactosylceramide", "N-acyl-D-galactosylsphingosine")),
    row("CHEBI:83264", "beta-D-glucosylceramide", None, "beta-D-glucosyl", charge=0, within="glucosylceramide"),
    row("CHEBI:70815", "N-acyl-1-O-beta-D-glucosyl-15-methylhexadecasphing-4-enine", "15-methyl-d17:1(4E)", "beta-D-glucosyl", natural=True, charge=0, within="beta-D-glucosylceramide"),
    row("CHEBI:70814", "N-acyl-1-O-beta-D-glucosyl-4-hydroxy-15-methylhexadecasphinganine", "15-methyl-t17:0", "beta-D-glucosyl", natural=True, charge=0, within="beta-D-glucosylceramide"),
    row("CHEBI:22801", "beta-D-glucosyl-N-acylsphingosine", "sphingosine", "beta-D-glucosyl", charge=0, within=("D-glucosyl-N-acylsphingosine", "beta-D-glucosylceramide")),
    row("CHEBI:62941", "glycosylceramide", None, based_on("glycosyl"), charge=0, within=("glycosphingolipid", "ceramide")),
    row("CHEBI:82918", "hexosyl-(1<->1')-N-acylsphinganine", "sphinganine", "hexosyl", charge=0, within="cerebroside"),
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
