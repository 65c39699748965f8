"""Is a compound of hydrogen with one other element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import composition


@program(
    "CHEBI:33242",
    "inorganic hydride",
    exact=True,
    scope="assembly",
    within=(
        "inorganic molecular entity",
        "hydrogen molecular entity",
        "heteroatomic molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if "H" in composition(molecule) and len(composition(molecule)) == 2:
        return yes("is a compound of hydrogen with one other element")
    return no("is not a compound of hydrogen with just one other element")
