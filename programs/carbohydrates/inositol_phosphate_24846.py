"""An inositol with a phosphate ester, which may be its link to a lipid; no ion or zwitterion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_ion
from molkind.chem.sugars.cyclitols import cyclitols


@program(
    "CHEBI:24846",
    "inositol phosphate",
    exact=True,
    scope="is",
    within="organic phosphate",
    screen="POC1C(O)C(O)C(O)C(O)C1O",
)
def classify(molecule: Molecule) -> Verdict:
    if is_ion(molecule):
        return no("is an ion, which ChEBI classes apart from the neutral acid")
    return pick(
        cyclitols(molecule),
        "inositol with a phosphate ester that is not ionised",
        lambda ring: (
            ring.inositol is not None and any(not chain.charge for chain in ring.phosphates)
        ),
    )
