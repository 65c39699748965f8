"""A dicarboxylic acid dianion with four carbon atoms in all."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted


@program(
    "CHEBI:61336", "C4-dicarboxylate", exact=True, scope="is", within="dicarboxylic acid dianion"
)
def classify(molecule: Molecule) -> Verdict:
    carbons = molecule.anchors("[#6]")
    if len(carbons) != 4:
        return no(f"has {counted(len(carbons), 'carbon atom')}, not four")
    return yes("is a dicarboxylate with four carbon atoms", carbons)
