"""An unsubstituted sugar or glycan in which a residue has a carboxy group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues
from molkind.chem.sugars.residues import Sugar


def is_plain(sugar: Sugar) -> bool:
    """A branched deoxy diacid is a substituted malic or glutaric acid."""
    return not (sugar.kind == "aldaric acid" and sugar.branches and sugar.deoxy)


@program(
    "CHEBI:33720",
    "carbohydrate acid",
    exact=True,
    scope="is",
    within=("carbohydrate", "carboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    if hydrates := molecule.anchors("[CX4]([OH])[OH]"):
        return no("has a gem-diol group, so is the hydrate of a carbonyl compound", hydrates)
    carboxys = molecule.anchors(CARBOXY)
    return pick(
        carbohydrate_residues(molecule),
        "plain sugar residue with a carboxy group",
        lambda sugar: sugar.atoms & carboxys and is_plain(sugar),
    )
