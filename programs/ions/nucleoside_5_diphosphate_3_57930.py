"""A nucleoside whose only phosphate is a fully ionised diphosphate at O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:57930",
    "nucleoside 5'-diphosphate(3-)",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COP[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "nucleoside with a fully ionised diphosphate at 5'",
        lambda unit: (
            list(unit.phosphates) == [5]
            and unit.phosphorus_at(5) == 2
            and not unit.phosphates[5].ends
            and molecule.charge == -3
            and unit.phosphates[5].charge == -3
        ),
    )
