"""Ribose with a phosphate ester, as in a ribonucleotide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates
from molkind.chem.sugars.residues import OXYGEN_GROUPS


@program("CHEBI:26562", "ribose phosphate", exact=True, scope="is", within="aldopentose phosphate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated ribose",
        lambda sugar: sugar.may_be_ribose and sugar.at(2) in OXYGEN_GROUPS,
    )
