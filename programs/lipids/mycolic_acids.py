"""A long 2-alkyl-3-hydroxy fatty acid, as two condensed fatty acids make, or its anion."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.chains import LONG, MEDIUM, Chain, chain_from
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


def is_mycolic(chain: Chain) -> bool:
    """By ChEBI's bands, the chain through C-3 is at least long, and the alkyl group is not short."""
    molecule = chain.molecule
    return any(
        first == chain.start
        and 2 + chain_from(molecule, third, second).length >= LONG.start
        and chain_from(molecule, alkyl, second).length >= MEDIUM.start
        for first, second, alkyl, third, _ in molecule.matches(
            "[CX3][CH1](C)[CH1][OH]", unique=False
        )
    )


@series(exact=True, scope="is", screen="O=C[CH1](CCCCCC)[CH1][OH]", rows=[
    row("CHEBI:25438", "mycolic acid", "acid", within="branched-chain fatty acid"),
    row("CHEBI:25436", "mycolate", "carboxylate", within="fatty acid anion"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str) -> Verdict:
    wanted = (
        f"3-hydroxy {noun} chain of 13 or more carbons with an alkyl group of six or more at C-2"
    )
    return pick(acid_chains(molecule), wanted, is_mycolic)
