"""Straight, branched and cyclic fatty chains and acyl groups."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains
from molkind.chem.lipids.chains import Chain
from molkind.chem.wording import with_article

UNBRANCHED = "no branch, and no ring but an epoxide"
BRANCHED, METHYL_BRANCHED = "a carbon branch", "methyl branches and no others"
MULTI_METHYL = "several methyl branches"
CYCLIC, CARBOCYCLIC, HETEROCYCLIC = "a ring", "a carbon ring", "a ring with a heteroatom"
CYCLOPENTENE, CYCLOPROPENE = "a cyclopentene ring", "a cyclopropene ring"
RINGS = {HETEROCYCLIC: "[#6]@[!#6]", CYCLOPENTENE: "C1=CCCC1", CYCLOPROPENE: "C1=CC1"}


def describe(carrier: str, feature: str) -> str:
    return f"{with_article(carrier)} with {feature}"


def features(chain: Chain) -> dict[str, bool]:
    anchors = chain.molecule.anchors
    methyls = sum(branch.atom in anchors("[CH3]") for branch in chain.branches)
    rings = {
        name: chain.cyclic and not chain.skeleton.isdisjoint(anchors(smarts))
        for name, smarts in RINGS.items()
    }
    return rings | {
        UNBRANCHED: chain.straight and chain.skeleton.isdisjoint(anchors("[R;!r3]")),
        BRANCHED: bool(chain.branches),
        METHYL_BRANCHED: 0 < methyls == len(chain.branches),
        MULTI_METHYL: methyls > 1,
        CYCLIC: chain.cyclic,
        CARBOCYCLIC: chain.carbocyclic,
    }


@series(exact=True, scope="is", rows=[
    row("CHEBI:59202", "straight-chain fatty acid", Carrier.ACID, UNBRANCHED, within="fatty acid"),
    row("CHEBI:59203", "straight-chain fatty acid anion", Carrier.ACID, UNBRANCHED, within="fatty acid anion"),
    row("CHEBI:35819", "branched-chain fatty acid", Carrier.ACID, BRANCHED, within="fatty acid"),
    row("CHEBI:58955", "branched-chain fatty acid anion", Carrier.ACID, BRANCHED, within="fatty acid anion"),
    row("CHEBI:61912", "branched-chain fatty acyl-CoA", Carrier.FATTY_COA, BRANCHED, within="fatty acyl-CoA"),
    row("CHEBI:183509", "branched-chain fatty acyl-CoA(4-)", Carrier.COA, BRANCHED, within="fatty acyl-CoA(4-)"),
    row("CHEBI:62499", "methyl-branched fatty acid", Carrier.ACID, METHYL_BRANCHED, within="branched-chain fatty acid"),
    row("CHEBI:67013", "methyl-branched fatty acid anion", Carrier.ACID, METHYL_BRANCHED, within="branched-chain fatty acid anion"),
    row("CHEBI:133447", "methyl-branched fatty acyl-L-carnitine", Carrier.CARNITINE, METHYL_BRANCHED, within="fatty acyl-L-carnitine"),
    row("CHEBI:68458", "multi-methyl-branched fatty acyl-CoA(4-)", Carrier.COA, MULTI_METHYL, within="methyl-branched fatty acyl-CoA(4-)"),
    row("CHEBI:59238", "cyclic fatty acid", Carrier.ACID, CYCLIC, within="fatty acid"),
    row("CHEBI:35744", "carbocyclic fatty acid", Carrier.ACID, CARBOCYCLIC, within="cyclic fatty acid"),
    row("CHEBI:23497", "cyclopentenyl fatty acid", Carrier.ACID, CYCLOPENTENE, within=("carbocyclic fatty acid", "unsaturated fatty acid")),
    row("CHEBI:23501", "cyclopropenyl fatty acid", Carrier.ACID, CYCLOPROPENE, within=("carbocyclic fatty acid", "unsaturated fatty acid", "carbocyclic compound")),
    row("CHEBI:48847", "heterocyclic fatty acid", Carrier.ACID, HETEROCYCLIC, within="cyclic fatty acid"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        for feature, present in features(chain).items():
            if present:
                yield Fact(describe, (carrier, feature), chain.skeleton)
    yield no("has no fatty chain")
