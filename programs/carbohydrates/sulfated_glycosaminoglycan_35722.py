"""A glycosaminoglycan with sulfate esters."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:35722",
    "sulfated glycosaminoglycan",
    exact=True,
    scope="is",
    within=("glycosaminoglycan", "carbohydrate sulfate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "polysaccharide with a sulfate ester",
        lambda glycan: (
            glycan.size > 10 and any(sugar.locants("sulfate") for sugar in glycan.residues)
        ),
    )
