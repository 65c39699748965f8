"""Has an unpaired electron on a non-metal atom."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import radical_atoms
from molkind.chem.composition.elements import named_elements


@program("CHEBI:26519", "radical", exact=True, scope="contains")
def classify(molecule: Molecule) -> Verdict:
    if atoms := radical_atoms(molecule):
        return yes(
            f"has unpaired electrons on {named_elements(molecule.symbols[atom] for atom in atoms)}",
            atoms,
        )
    return no("has no unpaired electron on a non-metal atom")
