"""A 1,1'-linked disaccharide of two glucopyranose residues, with a sulfate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:60117", "trehalose sulfate", exact=True, scope="is", within="oligosaccharide sulfate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "trehalose with a sulfate ester",
        lambda glycan: (
            glycan.size == 2
            and glycan.head_to_head
            and all(
                sugar.name == "glucose" and sugar.form == "pyranose" for sugar in glycan.residues
            )
            and any(sugar.locants("sulfate") for sugar in glycan.residues)
        ),
    )
