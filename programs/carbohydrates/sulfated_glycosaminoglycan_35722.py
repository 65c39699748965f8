"""A glycosaminoglycan with sulfate esters."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import modified_glycans
from molkind.chem.picking import pick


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
