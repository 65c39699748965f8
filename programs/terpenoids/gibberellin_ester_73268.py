"""A carboxylic ester of a gibberellin."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program("CHEBI:73268", "gibberellin ester", exact=True, scope="contains", within="gibberellin")
def classify(molecule: Molecule) -> Verdict:
    return carrying(
        molecule, molecule.verdict("gibberellin"), "ester group", "C(=O)-!@O[#6]", "C-O-!@C=O"
    )
