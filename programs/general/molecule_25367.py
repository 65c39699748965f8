"""Has more than one atom and no net charge."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program("CHEBI:25367", "molecule", exact=True, scope="is", within="polyatomic entity")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.charge:
        return yes("has more than one atom and no net charge")
    return no(f"has {charge_in_words(molecule.charge)}")
