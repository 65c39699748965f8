"""An open aliphatic chain of three or more carbons with a hydroxy group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import alcohol_chains, some_chain


@program(
    "CHEBI:24026",
    "fatty alcohol",
    exact=True,
    scope="is",
    screen="[CX4;!R,r3,r4][OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[R;!r3;!r4]"):
        return no("has a ring of five or more atoms")
    return some_chain(
        alcohol_chains(molecule),
        lambda chain: not molecule.charge,
        "one open, mostly hydrocarbon chain with a hydroxy group, and little else",
    )
