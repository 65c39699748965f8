"""A fatty aldehyde with a straight 9:1 chain with a hydroxy group at C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains, some_chain


@program(
    "CHEBI:142593",
    "4-hydroxynonenal",
    exact=True,
    scope="is",
    within="monounsaturated fatty aldehyde",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        aldehyde_chains(molecule),
        lambda chain: chain.fits("9:1", hydroxy=1) and chain.positions("hydroxy") == (4,),
        "a straight 9:1 chain with a hydroxy group at C-4",
    )
