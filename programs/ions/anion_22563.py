"""Has a net negative charge."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program("CHEBI:22563", "anion", exact=True, scope="assembly", within="ion")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return yes(f"has {charge_in_words(molecule.charge)}", molecule.find("[!+0]"))
    return no(f"has {charge_in_words(molecule.charge)}")
