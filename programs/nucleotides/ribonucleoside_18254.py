"""A nucleoside whose sugar is D-ribose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program("CHEBI:18254", "ribonucleoside", exact=True, scope="is", within="nucleoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "nucleobase on D-ribose",
        lambda unit: unit.ribo and unit.sugar.series == "D",
    )
