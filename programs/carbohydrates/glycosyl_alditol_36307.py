"""An alditol that bears one or more unsubstituted glycosyl groups."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars


@program("CHEBI:36307", "glycosyl alditol", exact=True, scope="is", within="carbohydrate")
def classify(molecule: Molecule) -> Verdict:
    residues = sugars(molecule)
    if len(residues) < 2:
        return no("has only one sugar residue")
    return pick(
        residues,
        "glycosylated alditol",
        lambda sugar: sugar.kind == "alditol" and sugar.form == "open",
    )
