"""A fatty acid with a C20 chain with a conjugated tetraene, or with epoxy and hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.fatty import acid_chains, some_chain


@program("CHEBI:61703", "nonclassic icosanoid", exact=False, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        acid_chains(molecule),
        lambda chain: (
            chain.carbons == 20
            and chain.straight
            and (chain.conjugation == 4 or (chain.kinds["epoxy"] and chain.kinds["hydroxy"]))
        ),
        "a C20 chain with a conjugated tetraene, or with epoxy and hydroxy groups",
    )
