"""Short-, medium-, long- and very long-chain fatty acids, alcohols, aldehydes and acyl groups."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains
from molkind.chem.lipids.chains import LONG, MEDIUM, SHORT, ULTRA_LONG, VERY_LONG
from molkind.chem.lipids.fatty import chain_size
from molkind.chem.wording import with_article


def describe(carrier: str, size: int) -> str:
    return f"{with_article(carrier)} that is {size} carbons long"


@series(exact=True, scope="is", rows=[
    # Acids and their anions
    row("CHEBI:15904", "long-chain fatty acid", Carrier.ACID, LONG, within="fatty acid"),
    row("CHEBI:27283", "very long-chain fatty acid", Carrier.ACID, VERY_LONG, within="fatty acid"),
    row("CHEBI:143004", "ultra-long-chain fatty acid", Carrier.ACID, ULTRA_LONG, within="very long-chain fatty acid"),
    row("CHEBI:58951", "short-chain fatty acid anion", Carrier.ACID, SHORT, within="fatty acid anion"),
    row("CHEBI:59558", "medium-chain fatty acid anion", Carrier.ACID, MEDIUM, within="fatty acid anion"),
    row("CHEBI:57560", "long-chain fatty acid anion", Carrier.ACID, LONG, within="fatty acid anion"),
    row("CHEBI:58950", "very long-chain fatty acid anion", Carrier.ACID, VERY_LONG, within="fatty acid anion"),
    row("CHEBI:143005", "ultra-long-chain fatty acid anion", Carrier.ACID, ULTRA_LONG, within="very long-chain fatty acid anion"),
    row("CHEBI:194306", "omega-hydroxy-short-chain fatty acid", Carrier.ACID, SHORT, within="omega-hydroxy fatty acid"),
    row("CHEBI:194304", "omega-hydroxy-very-long-chain fatty acid", Carrier.ACID, VERY_LONG, within=("very long-chain fatty acid", "omega-hydroxy fatty acid")),
    row("CHEBI:147297", "omega-hydroxy-ultra-long-chain fatty acid", Carrier.ACID, ULTRA_LONG, within="omega-hydroxy fatty acid"),
    row("CHEBI:194241", "omega-hydroxy-medium-chain fatty acid anion", Carrier.ACID, MEDIUM, within=("omega-hydroxy fatty acid anion", "medium-chain fatty acid anion")),
    row("CHEBI:140992", "omega-hydroxy-long-chain fatty acid anion", Carrier.ACID, LONG, within=("omega-hydroxy fatty acid anion", "long-chain fatty acid anion")),
    # Alcohols and aldehydes
    row("CHEBI:197507", "short-chain fatty alcohol", Carrier.ALCOHOL, SHORT, within="fatty alcohol"),
    row("CHEBI:157770", "short-chain primary fatty alcohol", Carrier.ALCOHOL, SHORT, within="primary fatty alcohol"),
    row("CHEBI:197506", "medium-chain fatty alcohol", Carrier.ALCOHOL, MEDIUM, within="fatty alcohol"),
    row("CHEBI:17135", "long-chain fatty alcohol", Carrier.ALCOHOL, LONG, within="fatty alcohol"),
    row("CHEBI:197504", "very long-chain fatty alcohol", Carrier.ALCOHOL, range(23, 28), within="fatty alcohol"),
    row("CHEBI:197505", "ultra-long-chain fatty alcohol", Carrier.ALCOHOL, ULTRA_LONG, within="fatty alcohol"),
    row("CHEBI:143016", "ultra-long-chain primary fatty alcohol", Carrier.ALCOHOL, ULTRA_LONG, within=("ultra-long-chain fatty alcohol", "primary fatty alcohol")),
    row("CHEBI:142621", "medium-chain fatty aldehyde", Carrier.ALDEHYDE, MEDIUM, within="fatty aldehyde"),
    # Esters and amides. ChEBI counts the C12 ethanolamide among the long ones.
    row("CHEBI:13209", "long-chain fatty acid ethyl ester", Carrier.ETHYL_ESTER, LONG, within="fatty acid ethyl ester"),
    row("CHEBI:15897", "N-(long-chain-acyl)ethanolamine", Carrier.ETHANOLAMIDE, at_least(12), within="N-(fatty acyl)-ethanolamine"),
    row("CHEBI:157663", "N-(omega-hydroxy-ultra-long chain fatty acyl)sphingosine", Carrier.CERAMIDE, ULTRA_LONG, within="N-(omega-hydroxyacyl)-sphingosine"),
    # Acyl-CoAs and their anions
    row("CHEBI:61905", "short-chain fatty acyl-CoA", Carrier.FATTY_COA, SHORT, within="fatty acyl-CoA"),
    row("CHEBI:61907", "medium-chain fatty acyl-CoA", Carrier.FATTY_COA, MEDIUM, within="fatty acyl-CoA"),
    row("CHEBI:137599", "long-chain 3-oxo-fatty acyl-CoA", Carrier.FATTY_COA, LONG, within=("3-oxo-fatty acyl-CoA", "long-chain fatty acyl-CoA")),
    row("CHEBI:137639", "long-chain (3S)-hydroxy fatty acyl-CoA", Carrier.FATTY_COA, LONG, within=("(S)-3-hydroxyacyl-CoA", "3-hydroxy fatty acyl-CoA", "long-chain fatty acyl-CoA")),
    row("CHEBI:61910", "very long-chain fatty acyl-CoA", Carrier.COA, VERY_LONG, within="fatty acyl-CoA"),
    row("CHEBI:143017", "ultra-long-chain fatty acyl-CoA", Carrier.COA, ULTRA_LONG, within="very long-chain fatty acyl-CoA"),
    row("CHEBI:137040", "short chain fatty acyl-CoA(4-)", Carrier.FATTY_COA, SHORT, within="fatty acyl-CoA(4-)"),
    row("CHEBI:90546", "medium-chain fatty acyl-CoA(4-)", Carrier.FATTY_COA, MEDIUM, within="fatty acyl-CoA(4-)"),
    row("CHEBI:83139", "long-chain fatty acyl-CoA(4-)", Carrier.FATTY_COA, LONG, within="fatty acyl-CoA(4-)"),
    row("CHEBI:136757", "long-chain (3S)-hydroxy fatty acyl-CoA(4-)", Carrier.FATTY_COA, LONG, within=("long-chain fatty acyl-CoA(4-)", "(S)-3-hydroxyacyl-CoA(4-)")),
    row("CHEBI:90736", "very long-chain acyl-CoA(4-)", Carrier.COA, VERY_LONG, within="acyl-CoA(4-)"),
    row("CHEBI:138261", "very long-chain fatty acyl-CoA(4-)", Carrier.COA, VERY_LONG, within="fatty acyl-CoA(4-)"),
    row("CHEBI:90725", "very long-chain 3-oxoacyl-CoA(4-)", Carrier.COA, VERY_LONG, within="3-oxo-fatty acyl-CoA(4-)"),
    row("CHEBI:143018", "ultra-long-chain fatty acyl-CoA(4-)", Carrier.COA, ULTRA_LONG, within="very long-chain fatty acyl-CoA(4-)"),
    row("CHEBI:143516", "ultra-long-chain 3-oxoacyl-CoA(4-)", Carrier.COA, ULTRA_LONG, within="very long-chain 3-oxoacyl-CoA(4-)"),
    row("CHEBI:138609", "short-chain (R)-3-hydroxy fatty acyl-CoA(4-)", Carrier.FATTY_COA, SHORT, within=("short chain fatty acyl-CoA(4-)", "(R)-3-hydroxyacyl-CoA(4-)")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        # The chain of a diester ends at its second carbonyl group.
        size = chain.length if chain.has(chain.length, "C(=O)O[#6]") else chain_size(chain)
        yield Fact(describe, (carrier, size), chain.skeleton)
    yield no("has no fatty chain")
