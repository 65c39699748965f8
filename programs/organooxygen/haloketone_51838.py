"""Has a ketone group and a halogen on carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:51838",
    "haloketone",
    exact=True,
    scope="contains",
    within=("organohalogen compound", "ketone"),
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.verdict("ketone").atoms + molecule.verdict("organohalogen compound").atoms
    return yes("has a ketone group and a halogen on carbon", atoms)
