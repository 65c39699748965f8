"""A fatty acid with a straight 20:3 chain with one epoxy group and one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:138138",
    "epoxy(hydroxy)icosatrienoic acid",
    exact=True,
    scope="is",
    within=(
        "epoxy fatty acid",
        "trienoic fatty acid",
        "hydroxy polyunsaturated fatty acid",
        "long-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:3", epoxy=1, hydroxy=1),
        "a straight 20:3 chain with one epoxy group and one hydroxy group",
    )
