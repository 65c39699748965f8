"""Sphingomyelins and other phosphosphingolipids, by their sphingoid base and what its C-1 bears."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.head_groups import Wanted, based_on
from molkind.chem.lipids.sphingolipids import sphingoid_with


@series(exact=True, scope="is", rows=[
    row("CHEBI:84404", "ceramide 1-phosphate(2-)", None, "phosphate", charge=-2, within="sphingolipid"),
    row("CHEBI:57674", "N-acylsphingosine 1-phosphate(2-)", "sphingosine", "phosphate", charge=-2, within="ceramide 1-phosphate(2-)"),
    row("CHEBI:13956", "ceramide 1-phosphate", None, "phosphate", charge=0, within=("phosphosphingolipid", "ceramide")),
    row("CHEBI:16197", "N-acylsphingosine 1-phosphate", "sphingosine", "phosphate", charge=0, within="ceramide 1-phosphate"),
    row("CHEBI:26057", "phosphoglycosphingolipid", None, based_on("phosphate"), acyl=None, charge=0, within=("acidic glycosphingolipid", "phosphosphingolipid")),
    row("CHEBI:35786", "phosphosphingolipid", None, based_on("phosphate"), acyl=None, charge=0, within="sphingolipid"),
    row("CHEBI:64583", "sphingomyelin", None, "phosphocholine", charge="zwitterion", within="phosphosphingolipid"),
    row("CHEBI:70775", "N-acyl-15-methylhexadecasphing-4-enine-1-phosphocholine", "15-methyl-d17:1(4E)", "phosphocholine", natural=True, charge="zwitterion", within="sphingomyelin"),
    row("CHEBI:70776", "N-acyl-4-hydroxy-15-methylhexadecasphinganine-1-phosphocholine", "15-methyl-t17:0", "phosphocholine", natural=True, charge="zwitterion", within="sphingomyelin"),
    row("CHEBI:78651", "N-acylphytosphingosine-1-phosphocholine", "phytosphingosine", "phosphocholine", charge="zwitterion", within="sphingomyelin"),
    row("CHEBI:67090", "N-acylsphinganine-1-phosphocholine", "sphinganine", "phosphocholine", charge="zwitterion", within=("sphinganine-based sphingolipid", "sphingomyelin")),
    row("CHEBI:17636", "sphingomyelin d18:1", "sphingosine", "phosphocholine", charge="zwitterion", within="sphingomyelin"),
    row("CHEBI:73204", "ceramide phosphoethanolamine", None, "phosphoethanolamine", charge="uncharged", within="phosphosphingolipid"),
    row("CHEBI:83764", "N-acyltetradecasphingosine-1-phosphoethanolamine", "d14:1(4E)", "phosphoethanolamine", natural=True, charge="uncharged", within="ceramide phosphoethanolamine"),
    row("CHEBI:82736", "N-acylphytosphingosine-1-phosphoethanolamine", "phytosphingosine", "phosphoethanolamine", charge="uncharged", within="ceramide phosphoethanolamine"),
    row("CHEBI:82734", "N-acylsphinganine-1-phosphoethanolamine", "sphinganine", "phosphoethanolamine", charge="uncharged", within="ceramide phosphoethanolamine"),
    row("CHEBI:28943", "N-acylsphingosine 1-phosphoethanolamine", "sphingosine", "phosphoethanolamine", charge="uncharged", within="ceramide phosphoethanolamine"),
    row("CHEBI:73202", "ceramide phosphoethanolamine zwitterion", None, "phosphoethanolamine", charge="zwitterion", within="sphingolipid"),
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
