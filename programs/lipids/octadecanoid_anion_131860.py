"""A fatty acid anion with an unsaturated or cyclised C18 chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program("CHEBI:131860", "octadecanoid anion", exact=False, scope="is", within="fatty acid anion")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "unsaturated or cyclised C18 chain",
        lambda chain: (
            chain.carbons == 18 and (chain.unsaturation or chain.cyclic) and not chain.branches
        ),
    )
