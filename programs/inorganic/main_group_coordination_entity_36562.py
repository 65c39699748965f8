"""Has a main-group metal that is bonded to ligands."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import MAIN_GROUP, composition
from molkind.chem.composition.inorganic import coordination_verdict


@program(
    "CHEBI:36562",
    "main-group coordination entity",
    exact=False,
    scope="contains",
    within="coordination entity",
)
def classify(molecule: Molecule) -> Verdict:
    present = set(composition(molecule))
    if len(present) == 1 or (len(present) == 2 and "O" in present and not molecule.charge):
        return no("is an element or a simple oxide, not a complex")
    return coordination_verdict(molecule, MAIN_GROUP, "main-group metal")
