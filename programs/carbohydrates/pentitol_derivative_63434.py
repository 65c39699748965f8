"""A compound with a modified alditol of five carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import sugar_analogues
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:63434",
    "pentitol derivative",
    exact=True,
    scope="contains",
    within="alditol derivative",
    screen="CCCCC",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_analogues(molecule), "modified pentitol", lambda part: part.kind == "alditol"
    ) or pick(
        sugars(molecule),
        "modified pentitol",
        lambda sugar: sugar.kind == "alditol" and sugar.size == 5,
    )
