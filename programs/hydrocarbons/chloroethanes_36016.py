"""Ethane with one or more hydrogens replaced by chlorine, and by nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms
from molkind.chem.wording import counted


@program("CHEBI:36016", "chloroethanes", exact=True, scope="is", within="chloroalkane")
def classify(molecule: Molecule) -> Verdict:
    if molecule.elements["C"] != 2:
        return no(f"has {counted(molecule.elements['C'], 'carbon')}, not two")
    if others := foreign_atoms(molecule, "Cl[#6]"):
        return no("has another halogen besides chlorine", others)
    chlorines = molecule.find("Cl")
    return yes(f"is ethane with {counted(len(chlorines), 'chlorine atom')}", chlorines)
