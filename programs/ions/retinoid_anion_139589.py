"""The carboxylate anion of a retinoid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups import CARBOXYLATE


@program("CHEBI:139589", "retinoid anion", exact=False, scope="is", within="retinoid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(CARBOXYLATE)
    if molecule.charge >= 0 or not atoms:
        return no("is not a carboxylate anion")
    return yes("is a retinoid with a carboxylate group", atoms)
