"""Phenanthrene with one nitrogen in each outer ring, and no further ring fused on."""

from molkind.chem import Molecule, Verdict, no, program, yes

PHENANTHRENE = "[c,n]1[c,n][c,n][c,n]c2[c;x2][c;x2]c3c(c12)[c,n][c,n][c,n][c,n]3"


@program(
    "CHEBI:48835",
    "phenanthrolines",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "organonitrogen heterocyclic compound"),
    screen=PHENANTHRENE,
)
def classify(molecule: Molecule) -> Verdict:
    nitrogens = molecule.anchors("[#7]")
    for match in molecule.matches(PHENANTHRENE):
        if len(nitrogens.intersection(match[:4])) == len(nitrogens.intersection(match[10:])) == 1:
            return yes("has a phenanthroline skeleton", match)
    return no("has no phenanthrene skeleton with one nitrogen in each outer ring")
