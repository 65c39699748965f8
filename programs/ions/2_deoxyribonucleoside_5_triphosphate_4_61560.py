"""A 2'-deoxyribonucleoside whose only phosphate is a fully ionised triphosphate at O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:61560",
    "2'-deoxyribonucleoside 5'-triphosphate(4-)",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COP[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "2'-deoxyribonucleoside with a fully ionised triphosphate at 5'",
        lambda unit: (
            list(unit.phosphates) == [5]
            and unit.phosphorus_at(5) == 3
            and not unit.phosphates[5].ends
            and molecule.charge == -4
            and unit.phosphates[5].charge == -4
            and unit.deoxy == (2,)
        ),
    )
