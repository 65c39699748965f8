"""Saturated, monounsaturated and polyunsaturated fatty chains and acyl groups.

A row gives the multiple bonds, the C=C and triple bonds among them, and whether an aromatic ring is
there: a furan fatty acid is neither saturated nor monounsaturated.
"""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains
from molkind.chem.lipids.fatty import chain_unsaturation
from molkind.chem.wording import counted, listed, with_article

SOME, SEVERAL = at_least(1), at_least(2)


def describe(carrier: str, multiple: int, double: int, triple: int, aromatic: bool) -> str:
    bonds = counted(multiple, "multiple carbon-carbon bond")
    if multiple and double + triple == multiple:
        kinds = ((double, "C=C bond"), (triple, "triple bond"))
        bonds = listed(counted(count, noun) for count, noun in kinds if count)
    elif multiple and double + triple > multiple:
        bonds = f"{counted(double, 'C=C bond')} and {counted(triple, 'triple bond')}"
    return f"{with_article(carrier)} with {bonds}" + " beside an aromatic ring" * aromatic


@series(exact=True, scope="is", rows=[
    # Acids and their anions
    row("CHEBI:26607", "saturated fatty acid", Carrier.ACID, 0, ANY, ANY, False, within="fatty acid"),
    row("CHEBI:39417", "branched-chain saturated fatty acid", Carrier.ACID, 0, ANY, ANY, False, within=("saturated fatty acid", "branched-chain fatty acid")),
    row("CHEBI:27208", "unsaturated fatty acid", Carrier.ACID, SOME, ANY, ANY, ANY, within="fatty acid"),
    row("CHEBI:25413", "monounsaturated fatty acid", Carrier.ACID, 1, ANY, ANY, False, within="unsaturated fatty acid"),
    row("CHEBI:26208", "polyunsaturated fatty acid", Carrier.ACID, SEVERAL, ANY, ANY, ANY, within="unsaturated fatty acid"),
    row("CHEBI:53339", "olefinic fatty acid", Carrier.ACID, ANY, SOME, ANY, ANY, within="unsaturated fatty acid"),
    row("CHEBI:73155", "trienoic fatty acid", Carrier.ACID, ANY, 3, ANY, ANY, within=("olefinic fatty acid", "polyunsaturated fatty acid")),
    row("CHEBI:25380", "acetylenic fatty acid", Carrier.ACID, ANY, ANY, SOME, ANY, within="unsaturated fatty acid"),
    row("CHEBI:58953", "saturated fatty acid anion", Carrier.ACID, 0, ANY, ANY, False, within="fatty acid anion"),
    row("CHEBI:58956", "branched-chain saturated fatty acid anion", Carrier.ACID, 0, ANY, ANY, False, within=("branched-chain fatty acid anion", "saturated fatty acid anion")),
    row("CHEBI:2580", "unsaturated fatty acid anion", Carrier.ACID, SOME, ANY, ANY, ANY, within="fatty acid anion"),
    row("CHEBI:76567", "polyunsaturated fatty acid anion", Carrier.ACID, SEVERAL, ANY, ANY, ANY, within="unsaturated fatty acid anion"),
    row("CHEBI:131870", "hydroxy monounsaturated fatty acid anion", Carrier.ACID, 1, ANY, ANY, False, within=("hydroxy fatty acid anion", "unsaturated fatty acid anion")),
    row("CHEBI:61380", "acetylenic fatty acid anion", Carrier.ACID, ANY, ANY, SOME, ANY, within="unsaturated fatty acid anion"),
    # Alcohols and aldehydes
    row("CHEBI:197508", "unsaturated fatty alcohol", Carrier.ALCOHOL, SOME, ANY, ANY, ANY, within="fatty alcohol"),
    row("CHEBI:133249", "saturated fatty aldehyde", Carrier.ALDEHYDE, 0, ANY, ANY, False, within="fatty aldehyde"),
    row("CHEBI:61870", "monounsaturated fatty aldehyde", Carrier.ALDEHYDE, 1, ANY, ANY, False, within="fatty aldehyde"),
    row("CHEBI:72692", "polyunsaturated fatty aldehyde", Carrier.ALDEHYDE, SEVERAL, ANY, ANY, ANY, within="fatty aldehyde"),
    # Esters and amides
    row("CHEBI:145039", "polyunsaturated fatty ester", Carrier.ESTER, SEVERAL, ANY, ANY, ANY, scope="contains", within="fatty acid ester"),
    row("CHEBI:145040", "acetylenic fatty ester", Carrier.ESTER, ANY, ANY, SOME, ANY, scope="contains", within=("fatty acid ester", "acetylenic compound")),
    row("CHEBI:133445", "saturated fatty acyl-L-carnitine", Carrier.CARNITINE, 0, ANY, ANY, False, within="fatty acyl-L-carnitine"),
    row("CHEBI:133446", "monounsaturated fatty acyl-L-carnitine", Carrier.CARNITINE, 1, ANY, ANY, False, within="fatty acyl-L-carnitine"),
    row("CHEBI:85283", "N-(saturated fatty acyl)ethanolamine", Carrier.ETHANOLAMIDE, 0, ANY, ANY, False, within="N-(fatty acyl)-ethanolamine"),
    row("CHEBI:85282", "N-(monounsaturated fatty acyl)ethanolamine", Carrier.ETHANOLAMIDE, 1, ANY, ANY, False, within="N-(fatty acyl)-ethanolamine"),
    row("CHEBI:85281", "N-(polyunsaturated fatty acyl)ethanolamine", Carrier.ETHANOLAMIDE, SEVERAL, ANY, ANY, ANY, within="N-(fatty acyl)-ethanolamine"),
    # Acyl-CoAs and their anions
    row("CHEBI:51006", "unsaturated fatty acyl-CoA", Carrier.COA, SOME, ANY, ANY, ANY, within="fatty acyl-CoA"),
    row("CHEBI:139575", "monounsaturated fatty acyl-CoA", Carrier.COA, 1, 1, 0, False, within="unsaturated fatty acyl-CoA"),
    row("CHEBI:77332", "saturated fatty acyl-CoA(4-)", Carrier.COA, 0, ANY, ANY, False, within="fatty acyl-CoA(4-)"),
    row("CHEBI:77632", "unsaturated fatty acyl-CoA(4-)", Carrier.COA, SOME, ANY, ANY, ANY, within="fatty acyl-CoA(4-)"),
    row("CHEBI:77331", "monounsaturated fatty acyl-CoA(4-)", Carrier.COA, 1, 1, 0, False, within="unsaturated fatty acyl-CoA(4-)"),
    row("CHEBI:77330", "polyunsaturated fatty acyl-CoA(4-)", Carrier.COA, SEVERAL, ANY, ANY, ANY, within="unsaturated fatty acyl-CoA(4-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        multiple = chain_unsaturation(chain)
        bonds = (multiple, multiple - chain.triple_bonds, chain.triple_bonds)
        yield Fact(describe, (carrier, *bonds, chain.aromatic), chain.skeleton)
    yield no("has no fatty chain")
