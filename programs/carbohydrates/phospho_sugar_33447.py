"""A monosaccharide with a phosphate ester, as in a nucleotide; not a longer chain of
nucleotides.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import METALS
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_ion, sugar_phosphates


@program(
    "CHEBI:33447",
    "phospho sugar",
    exact=True,
    scope="is",
    within=("organooxygen compound", "organic phosphate", "phosphoric ester"),
    screen="COP",
)
def classify(molecule: Molecule) -> Verdict:
    if is_ion(molecule) or (molecule.charge and METALS.intersection(molecule.elements)):
        return no("is an ion, which ChEBI classes apart from the neutral acid")
    if len(nucleotides(molecule)) > 2:
        return no("is an oligonucleotide, with many sugars")
    return pick(sugar_phosphates(molecule), "monosaccharide with a phosphate ester")
