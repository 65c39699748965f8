"""Fatty chains and acyl groups that bear a group: anywhere, or at a numbered carbon.

On coenzyme A, R and S are read as in a plain saturated chain, so that they do not change with its far end.
"""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains
from molkind.chem.lipids.chains import Chain
from molkind.chem.wording import with_article

HALOGENS = {"F": "fluoro", "Cl": "chloro", "Br": "bromo", "I": "iodo"}
HALO = set(HALOGENS.values())
NITROGENOUS = {"amino", "substituted amino", "nitro"}


def describe(carrier: str, group: str, position: int, side: str | None) -> str:
    named = with_article(f"({side})-{group}" if side else group)
    return f"{named} group {f'at C-{position}' if position else 'on a branch or ring'} of its {carrier}"


def groups_on(chain: Chain) -> Iterator[tuple[str, int, int]]:
    """The name, position and first atom of each group."""
    molecule = chain.molecule
    for position, kind, atom in chain.substituents:
        if kind == "halo":
            yield HALOGENS[molecule.symbols[atom]], position, atom
        elif kind == "other" and atom in molecule.anchors("[NX3;!$(N~O)][CX4]"):
            yield "substituted amino", position, atom
        elif kind != "oxo" or atom in molecule.anchors("O=[CX3;H1,$(*([#6])[#6])]"):
            yield kind, position, atom
    for position, _, atom in chain.branches:
        if atom in molecule.anchors("[CH3]"):
            yield "methyl", position, atom


@series(exact=True, scope="is", rows=[
    # Acids
    row("CHEBI:24654", "hydroxy fatty acid", Carrier.ACID, "hydroxy", ANY, ANY, within="fatty acid"),
    row("CHEBI:131869", "hydroxy monounsaturated fatty acid", Carrier.ACID, "hydroxy", ANY, ANY, within="monounsaturated fatty acid"),
    row("CHEBI:140345", "hydroxy polyunsaturated fatty acid", Carrier.ACID, "hydroxy", ANY, ANY, within="polyunsaturated fatty acid"),
    row("CHEBI:10283", "2-hydroxy fatty acid", Carrier.ACID, "hydroxy", 2, ANY, within="fatty acid"),
    row("CHEBI:59845", "3-hydroxy fatty acid", Carrier.ACID, "hydroxy", 3, ANY, within="fatty acid"),
    row("CHEBI:85678", "(3R)-3-hydroxy fatty acid", Carrier.ACID, "hydroxy", 3, "R", within="3-hydroxy fatty acid"),
    row("CHEBI:59644", "oxo fatty acid", Carrier.ACID, "oxo", ANY, ANY, within="fatty acid"),
    row("CHEBI:134416", "3-oxo fatty acid", Carrier.ACID, "oxo", 3, ANY, within="oxo fatty acid"),
    row("CHEBI:64009", "hydroperoxy fatty acid", Carrier.ACID, "hydroperoxy", ANY, ANY, within="fatty acid"),
    row("CHEBI:194321", "hydroperoxy unsaturated fatty acid", Carrier.ACID, "hydroperoxy", ANY, ANY, within=("hydroperoxy fatty acid", "unsaturated fatty acid")),
    row("CHEBI:189832", "hydroperoxy polyunsaturated fatty acid", Carrier.ACID, "hydroperoxy", ANY, ANY, within=("hydroperoxy unsaturated fatty acid", "polyunsaturated fatty acid")),
    row("CHEBI:61498", "epoxy fatty acid", Carrier.ACID, "epoxy", ANY, ANY, within="heterocyclic fatty acid"),
    row("CHEBI:60692", "halo fatty acid", Carrier.ACID, HALO, ANY, ANY, within="fatty acid"),
    row("CHEBI:60693", "fluoro fatty acid", Carrier.ACID, "fluoro", ANY, ANY, within="halo fatty acid"),
    row("CHEBI:61709", "bromo fatty acid", Carrier.ACID, "bromo", ANY, ANY, within="halo fatty acid"),
    row("CHEBI:59650", "amino fatty acid", Carrier.ACID, {"amino", "substituted amino"}, ANY, ANY, within="fatty acid"),
    row("CHEBI:59754", "beta-amino-fatty acid", Carrier.ACID, "amino", 3, ANY, within="amino fatty acid"),
    row("CHEBI:86286", "nitro fatty acid", Carrier.ACID, "nitro", ANY, ANY, within="fatty acid"),
    # Anions
    row("CHEBI:59835", "hydroxy fatty acid anion", Carrier.ACID, "hydroxy", ANY, ANY, within="fatty acid anion"),
    row("CHEBI:131872", "hydroxy saturated fatty acid anion", Carrier.ACID, "hydroxy", ANY, ANY, within=("saturated fatty acid anion", "hydroxy fatty acid anion")),
    row("CHEBI:131871", "hydroxy polyunsaturated fatty acid anion", Carrier.ACID, "hydroxy", ANY, ANY, within=("hydroxy fatty acid anion", "polyunsaturated fatty acid anion")),
    row("CHEBI:76176", "2-hydroxy fatty acid anion", Carrier.ACID, "hydroxy", 2, ANY, within="hydroxy fatty acid anion"),
    row("CHEBI:76177", "(2R)-2-hydroxy fatty acid anion", Carrier.ACID, "hydroxy", 2, "R", within="2-hydroxy fatty acid anion"),
    row("CHEBI:84196", "3-hydroxy fatty acid anion", Carrier.ACID, "hydroxy", 3, ANY, within="hydroxy fatty acid anion"),
    row("CHEBI:85634", "(3R)-3-hydroxy fatty acid anion", Carrier.ACID, "hydroxy", 3, "R", within="3-hydroxy fatty acid anion"),
    row("CHEBI:59836", "oxo fatty acid anion", Carrier.ACID, "oxo", ANY, ANY, within="fatty acid anion"),
    row("CHEBI:133292", "3-oxo fatty acid anion", Carrier.ACID, "oxo", 3, ANY, within="oxo fatty acid anion"),
    row("CHEBI:64012", "hydroperoxy fatty acid anion", Carrier.ACID, "hydroperoxy", ANY, ANY, within="fatty acid anion"),
    row("CHEBI:134019", "hydroperoxy polyunsaturated fatty acid anion", Carrier.ACID, "hydroperoxy", ANY, ANY, within=("hydroperoxy fatty acid anion", "polyunsaturated fatty acid anion")),
    row("CHEBI:147340", "(2R)-2-hydroperoxy fatty acid anion", Carrier.ACID, "hydroperoxy", 2, "R", within="hydroperoxy fatty acid anion"),
    row("CHEBI:190711", "epoxy fatty acid anion", Carrier.ACID, "epoxy", ANY, ANY, within="fatty acid anion"),
    row("CHEBI:83976", "2-methyl fatty acid anion", Carrier.ACID, "methyl", 2, ANY, within="branched-chain fatty acid anion"),
    row("CHEBI:83972", "3-methyl fatty acid anion", Carrier.ACID, "methyl", 3, ANY, within="methyl-branched fatty acid anion"),
    # Aldehydes, esters and amides
    row("CHEBI:49188", "2-methyl-branched fatty aldehyde", Carrier.ALDEHYDE, "methyl", 2, ANY, within="fatty aldehyde"),
    row("CHEBI:145037", "hydroperoxy fatty ester", Carrier.ESTER, "hydroperoxy", ANY, ANY, scope="contains", within="fatty acid ester"),
    row("CHEBI:156403", "hydroperoxy fatty amide", Carrier.AMIDE, "hydroperoxy", ANY, ANY, scope="contains", within="fatty amide"),
    row("CHEBI:133449", "hydroxy-fatty acyl-L-carnitine", Carrier.CARNITINE, "hydroxy", ANY, ANY, within="fatty acyl-L-carnitine"),
    row("CHEBI:133448", "oxo-fatty acyl-L-carnitine", Carrier.CARNITINE, "oxo", ANY, ANY, within="fatty acyl-L-carnitine"),
    row("CHEBI:83245", "N-(2-hydroxyacyl)-beta-D-galactosylsphingosine", Carrier.CERAMIDE, "hydroxy", 2, ANY, within="N-acyl-beta-D-galactosylsphingosine"),
    row("CHEBI:83249", "N-(2-hydroxyacyl)-beta-D-galactosylsphinganine", Carrier.CERAMIDE, "hydroxy", 2, ANY, within="beta-D-galactosyl-(1<->1')-N-acylsphinganine"),
    # Acyl-CoAs
    row("CHEBI:62618", "hydroxyacyl-CoA", Carrier.COA, "hydroxy", ANY, ANY, within="acyl-CoA"),
    row("CHEBI:61902", "hydroxy fatty acyl-CoA", Carrier.FATTY_COA, "hydroxy", ANY, ANY, within=("hydroxyacyl-CoA", "fatty acyl-CoA")),
    row("CHEBI:65260", "3-hydroxyacyl-CoA", Carrier.COA, "hydroxy", 3, ANY, within="hydroxyacyl-CoA"),
    row("CHEBI:20060", "3-hydroxy fatty acyl-CoA", Carrier.FATTY_COA, "hydroxy", 3, ANY, within=("3-hydroxyacyl-CoA", "fatty acyl-CoA")),
    row("CHEBI:15456", "(R)-3-hydroxyacyl-CoA", Carrier.COA, "hydroxy", 3, "R", within="3-hydroxyacyl-CoA"),
    row("CHEBI:15455", "(S)-3-hydroxyacyl-CoA", Carrier.COA, "hydroxy", 3, "S", within="3-hydroxyacyl-CoA"),
    row("CHEBI:61903", "oxo-fatty acyl-CoA", Carrier.COA, "oxo", ANY, ANY, within="fatty acyl-CoA"),
    row("CHEBI:15489", "3-oxo-fatty acyl-CoA", Carrier.COA, "oxo", 3, ANY, within="oxo-fatty acyl-CoA"),
    row("CHEBI:62048", "haloacyl-CoA", Carrier.COA, HALO, ANY, ANY, within="acyl-CoA"),
    row("CHEBI:25271", "methyl-branched fatty acyl-CoA", Carrier.COA, "methyl", ANY, ANY, within="branched-chain fatty acyl-CoA"),
    row("CHEBI:183511", "2-methylacyl-CoA", Carrier.COA, "methyl", 2, ANY, within="acyl-CoA"),
    row("CHEBI:15450", "(2R)-2-methylacyl-CoA", Carrier.COA, "methyl", 2, "R", within=("2-methylacyl-CoA", "acyl-CoA")),
    row("CHEBI:15451", "(2S)-2-methylacyl-CoA", Carrier.COA, "methyl", 2, "S", within=("2-methylacyl-CoA", "acyl-CoA")),
    # Their anions
    row("CHEBI:65102", "3-hydroxy fatty acyl-CoA(4-)", Carrier.COA, "hydroxy", 3, ANY, within="fatty acyl-CoA(4-)"),
    row("CHEBI:57319", "(R)-3-hydroxyacyl-CoA(4-)", Carrier.COA, "hydroxy", 3, "R", within="3-hydroxy fatty acyl-CoA(4-)"),
    row("CHEBI:57318", "(S)-3-hydroxyacyl-CoA(4-)", Carrier.COA, "hydroxy", 3, "S", within="3-hydroxy fatty acyl-CoA(4-)"),
    row("CHEBI:90726", "3-oxoacyl-CoA(4-)", Carrier.COA, "oxo", 3, ANY, within="acyl-CoA(4-)"),
    row("CHEBI:57347", "3-oxo-fatty acyl-CoA(4-)", Carrier.COA, "oxo", 3, ANY, within=("3-oxoacyl-CoA(4-)", "fatty acyl-CoA(4-)")),
    row("CHEBI:183508", "methyl-branched fatty acyl-CoA(4-)", Carrier.COA, "methyl", ANY, ANY, within="branched-chain fatty acyl-CoA(4-)"),
    row("CHEBI:183510", "2-methylacyl-CoA(4-)", Carrier.COA, "methyl", 2, ANY, within="acyl-CoA(4-)"),
    row("CHEBI:57313", "(2R)-2-methylacyl-CoA(4-)", Carrier.COA, "methyl", 2, "R", within=("2-methylacyl-CoA(4-)", "acyl-CoA(4-)")),
    row("CHEBI:57314", "(2S)-2-methylacyl-CoA(4-)", Carrier.COA, "methyl", 2, "S", within=("2-methylacyl-CoA(4-)", "acyl-CoA(4-)")),
    row("CHEBI:83968", "3-methyl fatty acyl-CoA(4-)", Carrier.COA, "methyl", 3, ANY, within="methyl-branched fatty acyl-CoA(4-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        for group, position, atom in groups_on(chain):
            side = molecule.cip.get(chain.atoms[position - 1]) if position in (2, 3) else None
            if carrier in (Carrier.COA, Carrier.FATTY_COA):
                side = {"D": "R", "L": "S"}.get(chain.side(position) or "", side)
            if chain.has(position, "C([O,N])[O,N]"):
                side = None  # A hemiacetal has no lasting configuration.
            values = (carrier, group, 0 if chain.has(position, "c") else position, side)
            yield Fact(describe, values, chain.skeleton | {atom})
    yield no("has no substituent or methyl branch on a fatty chain")
