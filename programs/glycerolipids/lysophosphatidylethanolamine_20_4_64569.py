"""An sn-glycero-3-phosphoethanolamine with one acyl group, of 20 carbons and four C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64569",
    "lysophosphatidylethanolamine 20:4",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "20:4", "H", "phosphoethanolamine", sn=True, unordered=2, charge=0
    )
