"""A modified sugar with a potential ketone group next to an end of its chain, linked to no other
sugar.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import is_unmodified, lone_residues
from molkind.chem.sugars.residues import MAY_BE_SUGAR, OXYGEN_GROUPS


@program(
    "CHEBI:63402",
    "ketose derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    enones = molecule.anchors("C(=O)@C=C")
    hydrates = molecule.anchors("[CX4](O)(O)[O,N]")
    return pick(
        lone_residues(molecule),
        "modified ketose",
        lambda sugar: (
            hydrates.isdisjoint(sugar.carbons)
            and not (sugar.deoxy and enones & sugar.atoms)
            and (
                sugar.kind == "ketose"
                or (
                    sugar.kind == "aldose"
                    and sugar.form == "open"
                    and sugar.size - 1 in sugar.ketones
                    and sugar.at(sugar.size) in OXYGEN_GROUPS
                )
            )
        ),
    )
