"""A compound with a residue of neuraminic acid, a 5-amino-3,5-dideoxynonulosonic acid, that is not
ionised.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:25508",
    "neuraminic acids",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="O=CC~C~CC([#7])CCCC",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugars(molecule),
        "neuraminic acid residue",
        lambda sugar: (
            sugar.size == 9
            and 5 in sugar.amino
            and 7 not in sugar.amino
            and sugar.deoxy == (3,)
            and sugar.at(1) in ("carboxy", "ester", "amide")
        ),
    )
