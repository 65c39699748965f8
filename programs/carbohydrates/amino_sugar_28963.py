"""A sugar in which an amino group, substituted or not, stands for an alcoholic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:28963",
    "amino sugar",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("NC~C~O", "NC~C~C~O"),
)
def classify(molecule: Molecule) -> Verdict:
    # With no carbonyl centre, an amide whose chain a methylene interrupts is a polyketide.
    methylenes = molecule.anchors("[CH2](C)C")
    amides = molecule.anchors("C(=O)[NX3]")

    def polyketide(carbons: tuple[int, ...]) -> bool:
        return bool(methylenes.intersection(carbons) and amides.intersection(carbons))

    return pick(
        carbohydrate_residues(molecule),
        "sugar with an amino group in place of a hydroxy group",
        lambda sugar: (
            sugar.amino and (sugar.centre or (sugar.size > 5 and not polyketide(sugar.carbons)))
        ),
    )
