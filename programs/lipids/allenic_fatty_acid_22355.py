"""A fatty acid with two C=C bonds on one carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:22355", "allenic fatty acid", exact=True, scope="is", within="polyunsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule), lambda chain: molecule.has("C=C=C"), "two C=C bonds on one carbon"
    )
