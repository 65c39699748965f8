"""A chain or ring of nucleosides joined by phosphodiester bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleosides
from molkind.chem.wording import counted


@program(
    "CHEBI:7754",
    "oligonucleotide",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COPOC",
)
def classify(molecule: Molecule) -> Verdict:
    bonds = [
        (first, second)
        for first, locant, second, _ in nucleoside_bridges(molecule)
        if first.phosphates[locant].length == 1
    ]
    if not bonds:
        return no("has no phosphodiester bond between two nucleosides")
    atoms = [atom for pair in bonds for unit in pair for atom in unit.atoms]
    return yes(
        f"has {counted(len(nucleosides(molecule)), 'nucleoside')} joined by {counted(len(bonds), 'phosphodiester bond')}",
        atoms,
    )
