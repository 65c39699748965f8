"""A neutral molecule with opposite charges on atoms that are not adjacent."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import ionic_sites, is_zwitterion
from molkind.chem.composition.elements import named_elements


@program("CHEBI:27369", "zwitterion", exact=True, scope="is", within="dipolar compound")
def classify(molecule: Molecule) -> Verdict:
    if not is_zwitterion(molecule):
        return no("has opposite charges only on adjacent atoms")
    positive, negative = ionic_sites(molecule)
    cationic, anionic = (
        named_elements(molecule.symbols[atom] for atom in atoms) for atoms in (positive, negative)
    )
    return yes(
        f"is neutral, with positive charge on {cationic} and negative charge on {anionic}",
        positive + negative,
    )
