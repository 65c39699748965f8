"""Has a net charge."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program("CHEBI:24870", "ion", exact=True, scope="assembly", screen="[!+0]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return yes(f"has {charge_in_words(molecule.charge)}", molecule.find("[!+0]"))
    return no(f"has {charge_in_words(molecule.charge)}")
