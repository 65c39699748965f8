"""Has a net charge of 3-."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:38717",
    "carboxylic acid trianion",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge == -3:
        return yes(f"has {charge_in_words(molecule.charge)}", molecule.find("[!+0]"))
    return no(f"has {charge_in_words(molecule.charge)}, not 3-")
