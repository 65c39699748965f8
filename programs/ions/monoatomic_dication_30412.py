"""Has a net charge of 2+."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program("CHEBI:30412", "monoatomic dication", exact=True, scope="is", within="monoatomic cation")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge == 2:
        return yes(f"has {charge_in_words(molecule.charge)}", molecule.find("[!+0]"))
    return no(f"has {charge_in_words(molecule.charge)}, not 2+")
