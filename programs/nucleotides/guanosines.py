"""A nucleoside of guanine, modified or not, on ribose or a deoxyribose."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program("CHEBI:24458", "guanosines", exact=True, scope="is", within="purine nucleoside")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("P"):
        return no("has phosphorus, as a nucleotide does", atoms)
    return pick(
        nucleosides(molecule),
        "guanine base on ribose or a deoxyribose",
        lambda unit: unit.base == "guanine" and unit.sugar.size == 5 and unit.natural_sugar,
    )
