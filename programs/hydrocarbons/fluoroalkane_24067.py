"""An alkane in which fluorine, and nothing else, replaces one or more hydrogen atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms


@program(
    "CHEBI:24067",
    "fluoroalkane",
    exact=True,
    scope="is",
    within=("haloalkane", "organofluorine compound"),
)
def classify(molecule: Molecule) -> Verdict:
    fluorines = molecule.anchors("F[CX4]")
    if not fluorines:
        return no("has no fluorine on a saturated carbon")
    if others := foreign_atoms(molecule, "F[CX4]"):
        return no("has heteroatoms besides fluorine", others)
    if others := molecule.anchors("[#6;!X4]", "[R]"):
        return no("has a ring or an unsaturated carbon", others)
    return yes("is an alkane substituted only by fluorine", fluorines)
