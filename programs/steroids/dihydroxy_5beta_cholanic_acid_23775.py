"""A 5beta-cholanic acid with a saturated carbon skeleton and exactly two hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import counted


@program(
    "CHEBI:23775",
    "dihydroxy-5beta-cholanic acid",
    exact=True,
    scope="contains",
    within="hydroxy-5beta-cholanic acid",
)
def classify(molecule: Molecule) -> Verdict:
    steroid = steroids(molecule)[0]
    if atoms := steroid.atoms & molecule.find("[#6]=[#6]"):
        return no("is a cholenoic acid, with a C=C bond in its skeleton", atoms)
    if atoms := steroid.nucleus & molecule.find("[!#6]"):
        return no("has a heteroatom in its steroid nucleus", atoms)
    hydroxy = [group.atom for group in steroid.groups(HYDROXY)]
    reason = f"is a cholanic acid with {counted(len(hydroxy), 'hydroxy group')}"
    return yes(reason, hydroxy) if len(hydroxy) == 2 else no(reason, hydroxy)
