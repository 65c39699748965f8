"""A 5beta-cholanic acid with a hydroxy group."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:24663",
    "hydroxy-5beta-cholanic acid",
    exact=True,
    scope="contains",
    within="5beta-cholanic acids",
)
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "hydroxy group", HYDROXY)
    if not genus:
        return genus
    atoms = molecule.verdict("5beta-cholanic acids").atoms + genus.atoms
    return yes("is a 5beta-cholan-24-oic acid with a hydroxy group", atoms)
