"""An ion that is a radical."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words


@program("CHEBI:36875", "radical ion", exact=True, scope="assembly", within=("radical", "ion"))
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[#8,#16,#34,#52;+;v1]", "[#5;-;v2]"):
        return no("is an even-electron ion, like a nitrene or a carbene", atoms)
    return yes(
        f"is a radical and has {charge_in_words(molecule.charge)}", molecule.verdict("ion").atoms
    )
