"""A ketose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import sugar_phosphates
from molkind.chem.picking import pick


@program("CHEBI:35132", "ketose phosphate", exact=True, scope="is", within="phospho sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule), "phosphorylated ketose", lambda sugar: sugar.kind == "ketose"
    )
