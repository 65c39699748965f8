"""Has one carboxylate group and an oxo group."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:35902",
    "oxo monocarboxylic acid anion",
    exact=True,
    scope="is",
    within=("oxo carboxylic acid anion", "monocarboxylic acid anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "has one carboxylate group and an oxo group",
        molecule.verdict("oxo carboxylic acid anion").atoms,
    )
