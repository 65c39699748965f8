"""A monocarboxylic acid anion with an epoxide ring."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:190712",
    "epoxy monocarboxylic acid anion",
    exact=True,
    scope="is",
    within=("epoxide", "monocarboxylic acid anion"),
    screen="C(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return yes("has one carboxylate group and an epoxide ring", molecule.verdict("epoxide").atoms)
