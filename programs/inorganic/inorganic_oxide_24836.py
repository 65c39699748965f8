"""A compound of oxygen with one other element, or with several metals."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import METALS, composition, named_elements


@program(
    "CHEBI:24836",
    "inorganic oxide",
    exact=True,
    scope="assembly",
    within=(
        "inorganic molecular entity",
        "heteroatomic molecular entity",
        "oxygen molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    others = set(composition(molecule)) - {"O"}
    if "O" in molecule.elements and others and (len(others) == 1 or others <= METALS):
        return yes(f"is a compound of oxygen with {named_elements(others)} alone")
    return no("is not a compound of oxygen with one other element, or with metals alone")
