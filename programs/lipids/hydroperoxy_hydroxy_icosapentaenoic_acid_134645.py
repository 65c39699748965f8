"""A fatty acid with a straight 20:5 chain with one hydroperoxy group and one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:134645",
    "hydroperoxy(hydroxy)icosapentaenoic acid",
    exact=True,
    scope="is",
    within=(
        "hydroperoxy polyunsaturated fatty acid",
        "hydroxy polyunsaturated fatty acid",
        "long-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:5", hydroperoxy=1, hydroxy=1),
        "a straight 20:5 chain with one hydroperoxy group and one hydroxy group",
    )
