"""A fatty acid anion with a long chain with a long branch at C-2 and a hydroxy group at C-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.fatty import acid_chains, some_chain


@program("CHEBI:25436", "mycolate", exact=True, scope="is", within="fatty acid anion")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            3 in chain.positions("hydroxy")
            and chain.length > 12
            and any(branch.position == 2 and branch.carbons > 5 for branch in chain.branches)
        ),
        "a long chain with a long branch at C-2 and a hydroxy group at C-3",
    )
