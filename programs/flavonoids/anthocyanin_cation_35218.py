"""A glycoside of an anthocyanidin cation."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:35218", "anthocyanin cation", exact=True, scope="is", within="anthocyanidin glycoside"
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("anthocyanidin glycoside")
