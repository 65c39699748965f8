"""A fatty acid with a chain of 6 to 12 carbons, other than an oligomer of hydroxy acids."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, chain_band
from molkind.chem.picking import pick


@program(
    "CHEBI:59554",
    "medium-chain fatty acid",
    exact=True,
    scope="is",
    within="fatty acid",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "chain of 6 to 12 carbons that is not just one unit of a larger ester",
        lambda chain: (
            chain_band(chain) == "medium"
            and (not chain.kinds["acyloxy"] or 2 * chain.carbons > molecule.elements["C"])
        ),
    )
