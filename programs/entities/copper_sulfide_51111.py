"""A neutral binary compound of copper and sulfur."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:51111", "copper sulfide", exact=True, scope="assembly", within="copper molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    found = made_of_verdict(molecule, "copper and sulfur", ["Cu"], ["S"])
    if found and molecule.charge:
        return no("is an ion of copper and sulfur, not a neutral compound", molecule.atoms)
    return found
