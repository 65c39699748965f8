"""A 3beta-hydroxy steroid with two methyl groups at C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_positions import steroid_bearing
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:143563",
    "3beta-hydroxy-4,4-dimethylsteroid",
    exact=True,
    scope="contains",
    within="steroid",
)
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "hydroxy group", HYDROXY, 3, face="beta")
    if not genus:
        return genus
    for steroid in steroids(molecule):
        methyls = steroid.groups("[CH3]", 4)
        if len(methyls) == 2 and (hydroxy := steroid.groups(HYDROXY, 3, face="beta")):
            atoms = [group.atom for group in methyls + hydroxy]
            return yes("has a 3beta-hydroxy group and two methyl groups at steroid C-4", atoms)
    return no("does not have two methyl groups at steroid C-4")
