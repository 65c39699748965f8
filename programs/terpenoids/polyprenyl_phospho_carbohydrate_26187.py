"""A sugar or glycan joined through a phosphate or diphosphate to a polyprenol or dolichol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.phosphoesters import phosphate_on
from molkind.chem.sugars.residues import sugars
from molkind.chem.wording import with_article


@program(
    "CHEBI:26187",
    "polyprenyl phospho carbohydrate",
    exact=True,
    scope="is",
    within="carbohydrate phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    prenols = molecule.anchors(
        "O[CH2][CH]=C([CH3])[CH2][CH2][CH]=C[CH3]", "O[CH2][CH2][CH]([CH3])[CH2][CH2][CH]=C[CH3]"
    )
    for sugar in sugars(molecule):
        for locant in sugar.locants("phosphate"):
            chain = phosphate_on(molecule, sugar.group(locant))
            if chain and sugar.centre and prenols.intersection(chain.ends):
                return yes(
                    f"has a sugar joined by {with_article(chain.description)} to a polyprenol",
                    sugar.atoms | chain.atoms,
                )
    return no("has no sugar joined through phosphate to a polyprenol")
