"""A fatty acid with several C=C bonds, the last at the third bond from the methyl end."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:25681", "omega-3 fatty acid", exact=True, scope="is", within="polyunsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.omega == 3
            and chain.double_bonds > 1
            and chain.has(chain.length - 1, "[CH2][CH3]")
            and not chain.branches
        ),
        "several C=C bonds, the last at the third bond from the methyl end",
    )
