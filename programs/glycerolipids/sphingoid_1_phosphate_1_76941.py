"""A sphingoid base, hydroxylated or unsaturated or not, with NH3+ and a fully ionised 1-phosphate."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids

HEAD = "[NH3+][CX4]([CX4][OX2H])[CX4]OP(=O)([O-])[O-]"


@program(
    "CHEBI:76941",
    "sphingoid 1-phosphate(1-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    head = molecule.find(HEAD)
    if not head:
        return no("has no 2-ammonio-3-hydroxy chain with a fully ionised 1-phosphate")
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    if others := molecule.anchors("[!#6;!#1;!$([OX2H][CX4])]") - head:
        return no("has substituents other than hydroxy groups on its chain", others)
    for sphingoid in sphingoids(molecule):
        if sphingoid.nitrogen in head and not sphingoid.base.cyclic:
            return yes(
                "is a protonated sphingoid base with a fully ionised 1-phosphate", sphingoid.atoms
            )
    return no("has no long open chain of a sphingoid base")
