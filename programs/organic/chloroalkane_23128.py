"""Is a halogenated alkane with chlorine."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:23128",
    "chloroalkane",
    exact=True,
    scope="is",
    within=("haloalkane", "organochlorine compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is a halogenated alkane with chlorine", molecule.verdict("organochlorine compound").atoms
    )
