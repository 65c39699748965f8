"""Is a halogenated hydrocarbon with chlorine."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:23115",
    "chlorohydrocarbon",
    exact=True,
    scope="is",
    within=("organochlorine compound", "halohydrocarbon"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is a halogenated hydrocarbon with chlorine",
        molecule.verdict("organochlorine compound").atoms,
    )
