"""4-Hydroxypyran-2-one with only a saturated open chain at C-6, which may bear hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:85514",
    "6-alkyl-4-hydroxy-2H-pyran-2-one",
    exact=True,
    scope="is",
    within=("2-pyranones", "heteroaryl hydroxy compound"),
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches("[CX4]-c1[cH]c([OH])[cH]c(=O)o1")
    if not matches:
        return no("has no 4-hydroxypyran-2-one ring with only a saturated carbon group at C-6")
    match = matches[0]
    side = molecule.reach(match[0], avoid=match[1:2])
    if others := side - molecule.anchors("[CX4;!R]", "[OX2H1][CX4]", "[#1]"):
        return no("has a group at C-6 that is no alkyl or hydroxyalkyl group", others)
    return yes("is 4-hydroxypyran-2-one with an alkyl chain at C-6", side.union(match))
