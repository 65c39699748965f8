"""Has an aldehyde group and one carboxy group."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:26643",
    "aldehydic acid",
    exact=True,
    scope="is",
    within=("aldehyde", "monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("has an aldehyde group and one carboxy group", molecule.verdict("aldehyde").atoms)
