"""One atom of groups 13 to 17, saturated with hydrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import element_name, periodic_group

BONDING_NUMBERS = {13: (3,), 14: (4,), 15: (3, 5), 16: (2, 4, 6), 17: (1, 3, 5)}


@program(
    "CHEBI:37176",
    "mononuclear parent hydride",
    exact=True,
    scope="is",
    within=("hydrogen molecular entity", "heteroatomic molecular entity", "molecule"),
    screen="[D0;!H0]",
)
def classify(molecule: Molecule) -> Verdict:
    if len(molecule.atoms) > 1:
        return no("has more than one atom besides hydrogen")
    symbol = molecule.symbols[0]
    for group, counts in BONDING_NUMBERS.items():
        if symbol in periodic_group(group) and molecule.atom(0).GetTotalNumHs() in counts:
            return yes(
                f"is one {element_name(symbol)} atom saturated with hydrogen", molecule.atoms
            )
    return no("is no atom of groups 13 to 17 with a full set of hydrogens")
