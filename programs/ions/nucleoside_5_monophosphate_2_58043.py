"""A nucleoside whose only phosphate is a fully ionised monophosphate at O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:58043",
    "nucleoside 5'-monophosphate(2-)",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COP[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "nucleoside with a fully ionised monophosphate at 5'",
        lambda unit: (
            list(unit.phosphates) == [5]
            and unit.phosphorus_at(5) == 1
            and not unit.phosphates[5].ends
            and molecule.charge == -2
            and unit.phosphates[5].charge == -2
        ),
    )
