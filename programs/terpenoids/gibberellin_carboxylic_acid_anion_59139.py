"""The carboxylate anion of a gibberellin."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE


@program(
    "CHEBI:59139", "gibberellin carboxylic acid anion", exact=True, scope="is", within="gibberellin"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(CARBOXYLATE)
    if molecule.charge >= 0 or not atoms:
        return no("is not a carboxylate anion")
    return yes("is a gibberellin with a carboxylate group", atoms)
