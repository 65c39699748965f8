"""Ribose with a single monophosphate group, free or acylated, where no other sugar has a
phosphate; not a metal complex.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates
from molkind.chem.sugars.residues import sugars


@program("CHEBI:35159", "ribose monophosphate", exact=True, scope="is", within="ribose phosphate")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!#1;!#5;!#6;!#7;!#8;!#9;!#14;!#15;!#16;!#17;!#34;!#35;!#53]"):
        return no("is a metal complex")
    if sum(len(sugar.locants("phosphate")) for sugar in sugars(molecule)) > 1:
        return no("has more than one phosphate ester on its sugars")
    return pick(
        sugar_phosphates(molecule),
        "ribose with one monophosphate group",
        lambda sugar: (
            sugar.may_be_ribose
            and any(
                sugar.bears("OP(=O)([OH,O-])[OH,O-,$(OC=O)]", n) for n in sugar.locants("phosphate")
            )
        ),
    )
