"""An oligosaccharide on the middle of a hydroxy fatty acid, as the bindweeds make. The acid may close a lactone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosides

# A chain of fourteen carbons or more, whose C-11 or C-12 holds the glycan.
CARBON = "[C;!r{3-8}]"
LINK = f"O[CX4;!r{{3-8}}]({CARBON * 3}){f'~{CARBON}' * 9}~[$(C(=O)O),$(CC(=O)O)]"


@program(
    "CHEBI:75756",
    "resin glycoside",
    exact=True,
    scope="contains",
    within="glycoside",
    screen="C~C~C~C~C~C~C~C~C~CC(OC@O)CCC",
)
def classify(molecule: Molecule) -> Verdict:
    links = molecule.anchors(LINK)
    return pick(
        glycosides(molecule),
        "oligosaccharide on C-11 or C-12 of a long-chain hydroxy acid",
        lambda glycan: glycan.size > 1 and glycan.root and glycan.root.anomeric_group in links,
    )
