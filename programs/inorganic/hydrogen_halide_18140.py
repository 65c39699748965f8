"""A halogen's compound with hydrogen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import HALOGENS, atom_count
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:18140", "hydrogen halide", exact=True, scope="is", within="hydrogen molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    if atom_count(molecule) != 2 or molecule.charge:
        return no("is not a neutral molecule of two atoms")
    return made_of_verdict(molecule, "a halogen and hydrogen", HALOGENS, ["H"])
