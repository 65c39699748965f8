"""Has an acidic group in a component that contains carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.components import components

ACIDIC = "[O,S;X2H1][#6,#15,#16,#33,#34]=[O,S]"


@program(
    "CHEBI:64709",
    "organic acid",
    exact=True,
    scope="contains",
    within="organic molecular entity",
    screen=ACIDIC,
)
def classify(molecule: Molecule) -> Verdict:
    acidic = molecule.find(ACIDIC)
    if len(molecule.components) > 1:
        acidic &= {atom for part in components(molecule) if part.carbons for atom in part.atoms}
    if acidic:
        return yes("has an acidic OH or SH on an acyl group", acidic)
    return no("has no acidic group on an organic molecule")
