"""A seco-steroid with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:36853", "hydroxy seco-steroid", exact=True, scope="contains", within="seco-steroid")
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "hydroxy group", HYDROXY)
    if not genus:
        return genus
    atoms = molecule.verdict("seco-steroid").atoms + genus.atoms
    return yes("has a hydroxy group on a seco-steroid skeleton", atoms)
