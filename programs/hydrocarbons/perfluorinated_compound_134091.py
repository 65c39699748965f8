"""Has fluorine in place of every hydrogen on carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:134091",
    "perfluorinated compound",
    exact=True,
    scope="is",
    within=("organofluorine compound", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[#6;!H0]"):
        return no("has hydrogen on carbon", atoms)
    return yes(
        "has fluorine in place of every hydrogen on carbon",
        molecule.verdict("organofluorine compound").atoms,
    )
