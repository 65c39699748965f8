"""A bare, uncharged, mancude ring system of carbon and heteroatoms."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:35571",
    "mancude organic heterocyclic parent",
    exact=True,
    scope="is",
    within=("organic mancude parent", "organic heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[!+0]"):
        return no("is an ion, not a parent", atoms)
    return molecule.verdict("mancude ring")
