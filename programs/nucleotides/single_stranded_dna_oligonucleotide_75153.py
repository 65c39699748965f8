"""An oligonucleotide of 2'-deoxyribonucleotides."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.wording import counted


@program(
    "CHEBI:75153",
    "single-stranded DNA oligonucleotide",
    exact=True,
    scope="is",
    within="oligonucleotide",
)
def classify(molecule: Molecule) -> Verdict:
    units = nucleosides(molecule)
    if any(2 not in unit.deoxy for unit in units):
        return no("has a sugar with a substituent at C-2'")
    return yes(
        f"is one strand of {counted(len(units), 'deoxyribonucleotide')}",
        (atom for unit in units for atom in unit.sugar.atoms),
    )
