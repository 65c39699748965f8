"""A fatty acid anion with a straight 20:3 chain with one hydroperoxy group and one epoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:133652",
    "hydroperoxy(epoxy)icosatrienoate",
    exact=True,
    scope="is",
    within=("hydroperoxyicosatrienoate", "EET(1-)"),
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("20:3", hydroperoxy=1, epoxy=1),
        "a straight 20:3 chain with one hydroperoxy group and one epoxy group",
    )
