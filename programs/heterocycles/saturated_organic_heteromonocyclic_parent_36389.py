"""An unsubstituted, saturated organic heterocycle of one ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_atoms, ring_systems


@program(
    "CHEBI:36389",
    "saturated organic heteromonocyclic parent",
    exact=True,
    scope="is",
    within="organic heteromonocyclic compound",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, not a parent hydride")
    if ring_atoms(molecule) != molecule.find("[!#1]"):
        return no("has atoms outside its rings")
    if [system.count for system in ring_systems(molecule)] != [1]:
        return no("is not one system of one ring")
    if molecule.has("*=,#,:*"):
        return no("is unsaturated")
    return yes("is an unsubstituted saturated heterocycle of one ring", ring_atoms(molecule))
