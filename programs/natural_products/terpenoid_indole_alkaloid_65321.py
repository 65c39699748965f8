"""An indole alkaloid made from tryptophan and isoprenoid units."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:65321",
    "terpenoid indole alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("monoterpenoid indole alkaloid"),
        molecule.verdict("ergot alkaloid"),
    ):
        if family:
            return family
    return no("has no tryptamine unit joined to a terpene unit")
