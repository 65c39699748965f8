"""A fatty acid with an 18:2 chain whose C=C bonds are conjugated."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains, some_chain


@program(
    "CHEBI:61159", "conjugated linoleic acid", exact=True, scope="is", within="octadecadienoic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: chain.fits("18:2") and chain.conjugation == 2,
        "an 18:2 chain whose C=C bonds are conjugated",
    )
