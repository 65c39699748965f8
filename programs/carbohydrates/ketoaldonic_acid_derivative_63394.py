"""A modified or bound aldonic acid with a potential ketone group, as the sialic acids are; not
its anion.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues, is_unmodified


@program(
    "CHEBI:63394",
    "ketoaldonic acid derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="O=C([O,N])C~C",
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    return pick(
        carbohydrate_residues(molecule),
        "modified ketoaldonic acid",
        lambda sugar: (
            (
                sugar.kind == "ketoaldonic acid"
                or (sugar.size > 7 and sugar.form == "anhydro" and sugar.at(1) == "carboxy")
            )
            and sugar.at(1) != "carboxylate"
        ),
    )
