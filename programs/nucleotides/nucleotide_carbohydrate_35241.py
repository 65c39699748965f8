"""A nucleotide whose phosphate bears a sugar, a sugar acid or an alditol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:35241", "nucleotide-carbohydrate", exact=True, scope="is", within="nucleotide conjugate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "nucleotide joined to a carbohydrate",
        lambda bound: (
            (
                bound.sugar in carbohydrate_residues(molecule)
                or len(bound.sugar.locants("hydroxy", "phosphate")) == bound.sugar.size
            )
            and not bound.sugar.bears("[#7R]", 1)
        ),
    )
