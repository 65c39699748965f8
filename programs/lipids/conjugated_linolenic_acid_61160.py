"""A fatty acid with an 18:3 chain with conjugated C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:61160",
    "conjugated linolenic acid",
    exact=True,
    scope="is",
    within="octadecatrienoic acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:3") and chain.conjugation > 1,
        "an 18:3 chain with conjugated C=C bonds",
    )
