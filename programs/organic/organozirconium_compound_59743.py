"""Has a carbon-zirconium bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:59743",
    "organozirconium compound",
    exact=True,
    scope="contains",
    within=("zirconium molecular entity", "organometallic compound"),
    screen="[#40]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Zr"], "zirconium")
