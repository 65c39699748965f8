"""Has a carboxy group and chlorine on carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:36685",
    "chlorocarboxylic acid",
    exact=True,
    scope="contains",
    within=("organochlorine compound", "carboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "has a carboxy group and chlorine on carbon", molecule.verdict("carboxylic acid").atoms
    )
