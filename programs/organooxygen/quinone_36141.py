"""Has two oxo groups in a fully conjugated ring or ring system."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones
from molkind.chem.wording import with_article


@program(
    "CHEBI:36141",
    "quinone",
    exact=True,
    scope="contains",
    within="cyclic ketone",
    screen="O=[#6;R]([#6X3])[#6X3]",
)
def classify(molecule: Molecule) -> Verdict:
    for quinone in quinones(molecule):
        noun = (
            "extended quinone system"
            if quinone.kind == "extended"
            else f"{quinone.kind}-quinone ring"
        )
        return yes(f"has {with_article(noun)}", quinone.atoms | quinone.oxygens)
    return no("has no fully conjugated cyclic dione")
