"""Ethene with just one hydrogen replaced by a halogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import HALOGENS, atoms_of
from molkind.chem.wording import counted


@program("CHEBI:51313", "monohaloethene", exact=True, scope="is", within="halohydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    if molecule.elements["C"] != 2 or not molecule.has("[CX3]=[CX3]"):
        return no("has a carbon skeleton other than that of ethene")
    halogens = atoms_of(molecule, HALOGENS)
    if len(halogens) != 1:
        return no(f"is ethene with {counted(len(halogens), 'halogen atom')}, not one", halogens)
    return yes("is ethene with one halogen atom", molecule.atoms)
