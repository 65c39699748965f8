"""A nucleotide whose phosphate bears a sugar, an alditol, a cyclitol, an amino acid or an amino
alcohol; not its ion.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars, nucleotides
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_ion
from molkind.chem.sugars.cyclitols import cyclitols


@program(
    "CHEBI:47784",
    "nucleotide conjugate",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="COP",
)
def classify(molecule: Molecule) -> Verdict:
    if is_ion(molecule):
        return no("is an ion, which ChEBI classes apart from the neutral acid")
    if nucleotide_sugars(molecule):
        return pick(nucleotide_sugars(molecule), "nucleotide joined to a sugar")
    partners = molecule.anchors(
        "OC(=O)[CX4][NX3]",
        "O[CX4][CX4]([NX3])C=O",
        "OC(=O)C[CX4][NX3]",
        "O[CH2][CH2][NX3,NX4]",
        "Oc1ccc(CC(N)C=O)cc1",
    ).union(*(ring.oxygens for ring in cyclitols(molecule)))
    return pick(
        nucleotides(molecule),
        "nucleotide joined to a sugar, a cyclitol, an amino acid or an amino alcohol",
        lambda unit: 5 in unit.phosphates and partners.intersection(unit.phosphates[5].ends),
    )
