"""A fatty alcohol, not polyhalogenated, with a hydroxy group on an inner CH."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program(
    "CHEBI:167095",
    "secondary fatty alcohol",
    exact=True,
    scope="is",
    within="fatty alcohol",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: molecule.has("[CX4H1]([#6])([#6])[OX2H1]") and chain.kinds["halo"] < 2,
        "a chain that is not polyhalogenated, with a hydroxy group on an inner CH",
    )
