"""An unbranched chain of more than ten units, at least a third of which are amino sugars."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import unit_counts
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:18085",
    "glycosaminoglycan",
    exact=True,
    scope="contains",
    within="glycan",
    screen="OC1OCCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "unbranched chain of more than ten units, a third of them amino sugars",
        lambda glycan: (
            3 * sum(bool(sugar.amino) for sugar in glycan.residues) >= glycan.size
            and len({link.acceptor for link in glycan.linkages}) == len(glycan.linkages)
            and max(unit_counts(glycan)) > 10
        ),
    )
