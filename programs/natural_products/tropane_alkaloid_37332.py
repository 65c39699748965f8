"""An alkaloid with the 8-azabicyclo[3.2.1]octane skeleton of tropane, oxygenated at C-3."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP


@program("CHEBI:37332", "tropane alkaloid", exact=False, scope="is", screen="[N;R]([C;x3])[C;x3]")
def classify(molecule: Molecule) -> Verdict:
    if synthetic := molecule.anchors(SYNTHETIC_GROUP):
        return no("has a group that is typical of synthetic compounds", synthetic)
    atoms = molecule.find("[#8]~[C;x2]1[C;x2][C;x3]2CC[C;x3]([C;x2]1)[N;x2;+0,H0]2")
    if not atoms:
        return no("has no 3-oxygenated tropane skeleton")
    return yes("has a 3-oxygenated tropane skeleton", atoms)
