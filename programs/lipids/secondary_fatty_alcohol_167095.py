"""A fatty alcohol, not polyhalogenated, with a hydroxy group on an inner CH."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import alcohol_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:167095",
    "secondary fatty alcohol",
    exact=True,
    scope="is",
    within="fatty alcohol",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        alcohol_chains(molecule),
        "chain that is not polyhalogenated, with a hydroxy group on an inner CH",
        lambda chain: molecule.has("[CX4H1]([#6])([#6])[OX2H1]") and chain.kinds["halo"] < 2,
    )
