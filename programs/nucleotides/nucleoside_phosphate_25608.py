"""A nucleoside with a phosphate or polyphosphate on its sugar; not an ion or an oligonucleotide."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_ion


@program(
    "CHEBI:25608",
    "nucleoside phosphate",
    exact=True,
    scope="is",
    within=("organooxygen compound", "organic phosphate", "phosphoric ester"),
    screen="COP",
)
def classify(molecule: Molecule) -> Verdict:
    if is_ion(molecule):
        return no("is an ion, which ChEBI classes apart from the neutral acid")
    if len(nucleosides(molecule)) > 2:
        return no("is an oligonucleotide, with more than two nucleosides")
    return pick(
        nucleosides(molecule),
        "nucleoside with a phosphate on its sugar",
        lambda unit: any(
            unit.sugar.bears("O[P;!$(P[#6])]=[O,S]", locant) for locant in unit.phosphates
        ),
    )
