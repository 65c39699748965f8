"""A fatty aldehyde with a straight 9:1 chain with a hydroxy group at C-4."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import aldehyde_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:142593",
    "4-hydroxynonenal",
    exact=True,
    scope="is",
    within="monounsaturated fatty aldehyde",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        aldehyde_chains(molecule),
        "straight 9:1 chain with a hydroxy group at C-4",
        lambda chain: chain.fits("9:1", hydroxy=1) and chain.positions("hydroxy") == (4,),
    )
