"""Pregnenolone with just one further hydroxy group on carbon, and no other change."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import counted

PREGNENOLONE = (
    "[CX4]C(=O)[CX4]1[CX4][CX4][CX4]2[CX4]3[CX4]C=C4[CX4]C([OX2H1])[CX4][CX4]"
    "C4([CX4])[CX4]3[CX4][CX4]C12[CX4]"
)
UNNATURAL = {8: "alpha", 9: "beta", 10: "alpha", 13: "alpha", 14: "beta"}


@program(
    "CHEBI:36730",
    "hydroxypregnenolone",
    exact=True,
    scope="is",
    within=("3beta-hydroxy-Delta(5)-steroid", "20-oxo steroid", "C21-steroid", "ketone"),
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches(PREGNENOLONE)
    if not matches:
        return no("lacks the 3-hydroxypregn-5-en-20-one skeleton of pregnenolone")
    further = molecule.find("[!#1]").difference(matches[0])
    if others := further - molecule.anchors("[OX2H1][#6]"):
        return no("has substituents other than hydroxy groups on pregnenolone", others)
    if len(further) != 1:
        groups = counted(len(further), "further hydroxy group")
        return no(f"has {groups} on pregnenolone, where one is needed", further)
    if len(molecule.matches("*@*")) != 20:
        return no("has a further ring across the skeleton of pregnenolone")
    for steroid in steroids(molecule):
        if steroid.groups("C=O", 17, face="alpha") or any(
            steroid.configuration(locant) == face for locant, face in UNNATURAL.items()
        ):
            return no("has a skeleton that is a stereoisomer of pregnenolone's", steroid.atoms)
    return yes("is pregnenolone with one further hydroxy group on carbon", molecule.atoms)
