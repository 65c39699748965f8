"""An unsubstituted, mancude organic heterocycle of three rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import is_mancude
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:36416",
    "mancude organic heterotricyclic parent",
    exact=True,
    scope="is",
    within="organic heterotricyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, not a parent hydride")
    if ring_atoms(molecule) != molecule.find("[!#1]"):
        return no("has atoms outside its rings")
    if [system.count for system in ring_systems(molecule)] != [3]:
        return no("is not one system of three rings")
    if not is_mancude(molecule):
        return no("does not have the greatest number of noncumulative double bonds")
    return yes("is an unsubstituted mancude heterocycle of three rings", ring_atoms(molecule))
