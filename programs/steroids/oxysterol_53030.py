"""Cholesterol with further oxygen on its skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:53030", "oxysterol", exact=False, scope="contains", within="sterol")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        plain = steroid.name == "cholestane" and steroid.methyl_sites == (10, 13)
        oxygens = [group.atom for group in steroid.groups("[#8]")]
        only_cholesterol = len(molecule.matches("C=C")) == 1 and not molecule.has("[#7,$(C(O)~O)]")
        if plain and steroid.double_bond(5, 6) and len(oxygens) > 1 and only_cholesterol:
            return yes("is cholesterol with further oxygen on its skeleton", oxygens)
    return no("is not an oxygenated cholesterol")
