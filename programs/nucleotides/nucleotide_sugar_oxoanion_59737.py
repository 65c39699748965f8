"""A nucleotide-sugar with an ionised phosphate group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program(
    "CHEBI:59737",
    "nucleotide-sugar oxoanion",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COP[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "nucleotide joined to a sugar by an ionised phosphate",
        lambda bound: (
            molecule.charge < 0 and bound.sugar.centre and bound.nucleoside.phosphates[5].charge < 0
        ),
    )
