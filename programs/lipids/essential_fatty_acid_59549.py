"""Suggested by an all-Z, methylene-interrupted omega-3 or omega-6 acid, as made from linoleic and
linolenic acid two carbons at a time.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:59549",
    "essential fatty acid",
    exact=False,
    scope="is",
    within="polyunsaturated fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "even omega-3 or omega-6 chain of 18 or more carbons, all-Z and methylene-interrupted",
        lambda chain: (
            chain.plain
            and chain.carbons >= 18
            and chain.carbons % 2 == 0
            and chain.omega in (3, 6)
            and all(bond.geometry == "Z" for bond in chain.multiple_bonds)
            and chain.multiple_bonds[-1].position - chain.multiple_bonds[0].position
            == 3 * (chain.double_bonds - 1)
        ),
    )
