"""A fatty acid in which deuterium stands for some hydrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:75427", "deuterated fatty acid", exact=True, scope="is", within="fatty acid")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "deuterium atom", "[2#1]")
