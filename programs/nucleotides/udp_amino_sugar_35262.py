"""An amino sugar joined to UDP."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program("CHEBI:35262", "UDP-amino sugar", exact=True, scope="is", within="UDP-sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule), "amino sugar joined to UDP", lambda bound: bound.sugar.amino
    )
