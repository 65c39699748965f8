"""A fatty acid with a long chain, an alkyl chain at C-2 and a hydroxy group at C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, is_mycolic, some_chain


@program(
    "CHEBI:25438",
    "mycolic acid",
    exact=True,
    scope="is",
    within="branched-chain fatty acid",
    screen="O=C[CH1](CCCCCC)[CH1][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        is_mycolic,
        "a chain of 13 or more carbons with a hydroxy group at C-3 and an alkyl group of six or more at C-2",
    )
