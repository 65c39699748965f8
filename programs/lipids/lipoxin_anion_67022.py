"""A fatty acid anion with a C20 chain with a conjugated tetraene and three oxygen substituents."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program("CHEBI:67022", "lipoxin anion", exact=False, scope="is", within="fatty acid anion")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "C20 chain with a conjugated tetraene and three oxygen substituents",
        lambda chain: (
            chain.carbons == 20
            and chain.straight
            and chain.conjugation == 4
            and len(chain.substituents) > 2
        ),
    )
