"""An unsubstituted, mancude organic heterocycle of one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.fusion import is_mancude
from molkind.chem.rings import ring_atoms, ring_systems


@program(
    "CHEBI:35555",
    "mancude organic heteromonocyclic parent",
    exact=True,
    scope="is",
    within="organic heteromonocyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    if ring_atoms(molecule) != molecule.find("[!#1]"):
        return no("has atoms outside its rings")
    if [system.count for system in ring_systems(molecule)] != [1]:
        return no("is not one system of one ring")
    if not is_mancude(molecule):
        return no("does not have the greatest number of noncumulative double bonds")
    return yes("is an unsubstituted mancude heterocycle of one ring", ring_atoms(molecule))
