"""A sugar joined to deoxythymidine diphosphate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program("CHEBI:23557", "dTDP-sugar", exact=True, scope="is", within="TDP-sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "sugar joined to unsubstituted dTDP",
        lambda unit: unit.carrier == "dTDP" and len(unit.nucleoside.phosphates[5].ends) == 1,
    )
