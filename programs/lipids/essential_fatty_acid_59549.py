"""Suggested by an omega-3 or omega-6 acid whose double bonds are all Z and methylene-
interrupted.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.fatty import acid_chains, some_chain


@program(
    "CHEBI:59549",
    "essential fatty acid",
    exact=False,
    scope="is",
    within="polyunsaturated fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.plain
            and chain.omega in (3, 6)
            and chain.conjugation == 1
            and all(bond.geometry == "Z" for bond in chain.multiple_bonds)
        ),
        "an all-Z, unconjugated omega-3 or omega-6 chain",
    )
