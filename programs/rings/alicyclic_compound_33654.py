"""A compound with a non-aromatic carbocyclic system and no benzene ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import ring_systems


@program(
    "CHEBI:33654", "alicyclic compound", exact=True, scope="contains", within="carbocyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    aromatic = molecule.find("a")
    for system in ring_systems(molecule):
        if system.carbocyclic and aromatic.isdisjoint(system.atoms):
            if benzenoid := molecule.find("c1ccccc1"):
                return no("has a benzene ring too", benzenoid)
            return yes("has a carbocyclic ring system that is not aromatic", system.atoms)
    return no("has no carbocyclic ring system that is free of aromatic rings")
