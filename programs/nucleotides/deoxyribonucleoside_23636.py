"""A nucleoside whose sugar lacks one of the oxygens of ribose. A longer chain at C-5' is no such
lack.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program("CHEBI:23636", "deoxyribonucleoside", exact=True, scope="is", within="nucleoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "nucleobase on a deoxyribose",
        lambda unit: (
            {2, 3} & set(unit.without_oxygen)
            or (unit.deoxy and unit.sugar.carbons[4] in molecule.anchors("[CD1]"))
        ),
    )
