"""The anion of a steroid sulfate."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:59696", "steroid sulfate oxoanion", exact=True, scope="is", within="steroid ester")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    return steroid_bearing(molecule, "ionised sulfate group", "OS(=O)(=O)[O-]")
