"""A fatty acid with a C18 chain that is dienoic, tetraenoic, cyclised, or oxidised to an epoxide
or hydroperoxide.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program("CHEBI:36326", "octadecanoid", exact=False, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "C18 chain that is dienoic, tetraenoic, cyclised, or oxidised to an epoxide or hydroperoxide",
        lambda chain: (
            chain.carbons == 18
            and not chain.branches
            and not chain.triple_bonds
            and (
                chain.kinds["hydroperoxy"]
                or chain.kinds["epoxy"]
                or chain.carbocyclic
                or (chain.double_bonds == 2 and len(chain.substituents) < 2)
                or chain.fits("18:4")
            )
        ),
    )
