"""An anion of a ribonucleoside whose triphosphate chain has lost at least one proton; no oligonucleotide."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:59724",
    "ribonucleoside triphosphate oxoanion",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if any(locant != 5 for _, locant, _, _ in nucleoside_bridges(molecule)):
        return no("is an oligonucleotide")
    return pick(
        nucleotides(molecule),
        "ribonucleoside with an ionised triphosphate",
        lambda unit: (
            unit.ribo
            and not unit.without_oxygen
            and any(
                unit.phosphorus_at(locant) == 3 and chain.charge < 0 and not chain.ends
                for locant, chain in unit.phosphates.items()
            )
        ),
    )
