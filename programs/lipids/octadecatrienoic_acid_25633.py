"""A fatty acid with a straight 18:3 chain. ChEBI also files its simple oxidation products here."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:25633",
    "octadecatrienoic acid",
    exact=True,
    scope="is",
    within=("trienoic fatty acid", "straight-chain fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "straight 18:3 chain",
        lambda chain: (
            chain.straight
            and not chain.cyclic
            and chain.shorthand == "18:3"
            and not chain.triple_bonds
            and set(chain.kinds) <= {"hydroperoxy", "hydroxy", "oxo"}
            and len(chain.substituents) < 3
        ),
    )
