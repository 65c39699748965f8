"""Has two or more hydroxy groups. Those on benzene rings alone make a phenol instead."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import HYDROXY, count_verdict


@program("CHEBI:26191", "polyol", exact=True, scope="contains", within="organic hydroxy compound")
def classify(molecule: Molecule) -> Verdict:
    found = count_verdict(molecule, 2, "hydroxy group", HYDROXY, or_more=True)
    if found and molecule.find("[OX2H1]c1ccccc1").issuperset(found.atoms):
        return no("has only phenolic hydroxy groups", found.atoms)
    return found
