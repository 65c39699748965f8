"""A steroid with the intact 19-carbon skeleton of androstane, and no side chain at C-17."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids

QUATERNARY = "[CX4]([#6])([#6])([#6])[#6]"


@program("CHEBI:131621", "C19-steroid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    carbons = molecule.anchors("[#6]")
    verdict = no("has a steroid skeleton other than androstane")
    for steroid in steroids(molecule):
        if steroid.name != "androstane":
            continue
        if steroid.modification or not steroid.nucleus <= carbons:
            verdict = no("has a seco, hetero, nor or homo nucleus", steroid.nucleus)
        elif not (steroid.has_atom(QUATERNARY, 10) and steroid.has_atom(QUATERNARY, 13)):
            verdict = no("lacks an angular carbon of androstane", steroid.nucleus)
        elif steroid.groups("[#6;!H3]", 17):
            verdict = no("has a carbon side chain at C-17", steroid.atoms)
        elif steroid.groups("[CH3]", 8, 9, 14) and steroid.methyl_sites.count(4) == 2:
            verdict = no("has the further methyl groups of a terpenoid", steroid.atoms)
        else:
            return yes("has the 19-carbon skeleton of androstane", steroid.atoms)
    return verdict
