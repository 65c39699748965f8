"""Has a net charge of 1-."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:79389", "monovalent inorganic anion", exact=True, scope="is", within="inorganic anion"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge == -1:
        return yes(f"has {charge_in_words(molecule.charge)}", molecule.find("[!+0]"))
    return no(f"has {charge_in_words(molecule.charge)}, not 1-")
