"""A 5,6-epoxycyclohex-2-enone with a methyl-derived group at C-3, oxygen at C-4 and a prenyl-type chain at C-6."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = "[C;H3,$([CH2][OH]),$([CH2]OC=O)]C1=[CH]C(=O)C2(CC=C(C)C)O[CH]2[C;$(C=O),$([CH][OX2])]1"


@program(
    "CHEBI:133075",
    "class I yanuthone",
    exact=True,
    scope="contains",
    within=("cyclohexenones", "epoxide", "enone"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(CORE):
        return yes(
            "has a prenylated epoxycyclohexenone with the seven-carbon core of a class I yanuthone",
            atoms,
        )
    return no(
        "has no prenylated epoxycyclohexenone with the seven-carbon core of a class I yanuthone"
    )
