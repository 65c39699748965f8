"""An anion of an inositol phosphate; not that of a phospholipid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitol_phosphates


@program(
    "CHEBI:76301",
    "inositol phosphate oxoanion",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="[O-]POC1CCCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    return pick(
        cyclitol_phosphates(molecule),
        "inositol with an ionised phosphate group outside a phospholipid",
        lambda ring: (
            ring.inositol is not None and any(chain.charge < 0 for chain in ring.phosphates)
        ),
    )
