"""Biphenyl with four hydrogens replaced by chlorine."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import count_verdict


@program("CHEBI:36720", "tetrachlorobiphenyl", exact=True, scope="is", within="polychlorobiphenyl")
def classify(molecule: Molecule) -> Verdict:
    if (
        molecule.find("[!#1]") != molecule.find("c1ccccc1-c1ccccc1", "Cl")
        or molecule.elements["C"] != 12
    ):
        return no("has substituents other than chlorine")
    return count_verdict(molecule, 4, "chlorine atom", "Cl")
