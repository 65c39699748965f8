"""A nucleoside whose only phosphate is a free, fully ionised monophosphate at 3'.

Its 5'-hydroxy group is free, and C-2' bears hydrogen, hydroxy or methoxy, as in natural nucleosides.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.nucleotides.nucleosides import nucleotides

TWO_PRIME = "[CX4;H2,$([CH][OH]),$([CH]O[CH3])]"


@program(
    "CHEBI:66949",
    "nucleoside 3'-phosphate(2-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="COP[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    for unit in nucleotides(molecule):
        if set(unit.phosphates) != {3} or unit.phosphorus_at(3) != 1:
            continue
        chain = unit.phosphates[3]
        if chain.ends or not molecule.charge == chain.charge == -2:
            continue
        carbons = unit.sugar.carbons
        if (
            unit.sugar.size != 5
            or carbons[4] not in molecule.anchors("[CH2][OH]")
            or carbons[1] not in molecule.anchors(TWO_PRIME)
            or not {carbons[0], carbons[2], carbons[3]} <= molecule.anchors("[CX4H1]")
        ):
            return no(
                "has a sugar other than a pentose, 2-deoxypentose or 2-O-methylpentose",
                unit.sugar.atoms,
            )
        return yes("is a nucleoside with a fully ionised phosphate group at 3'", unit.atoms)
    return no("is not a nucleoside whose only charges are on one free, fully ionised 3'-phosphate")
