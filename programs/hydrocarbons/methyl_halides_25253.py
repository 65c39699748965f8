"""Methane with just one hydrogen replaced by a halogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import HALOGENS, atoms_of
from molkind.chem.wording import counted


@program(
    "CHEBI:25253",
    "methyl halides",
    exact=True,
    scope="is",
    within=("haloalkane", "one-carbon compound"),
)
def classify(molecule: Molecule) -> Verdict:
    halogens = atoms_of(molecule, HALOGENS)
    if len(halogens) != 1:
        return no(f"has {counted(len(halogens), 'halogen atom')}, not one", halogens)
    return yes("is methane with a single halogen atom", molecule.atoms)
