"""Has a cationic and a neutral nitrogen joined by a conjugated chain of carbons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:37960",
    "cyanine dye",
    exact=False,
    scope="contains",
    within="organonitrogen compound",
    screen="[#7X3+;R]",
)
def classify(molecule: Molecule) -> Verdict:
    for links in range(1, 6):
        pattern = "[#7X3+;R;!$([#7][O-])]=,:[#6]" + "-,:[#6]=,:[#6]" * links + "-,:[#7X3+0]"
        for match in molecule.matches(pattern):
            if molecule.anchors("[CH;!R]=[#6]").intersection(match):
                return yes(
                    "has a polymethine chain between a cationic and a neutral nitrogen", match
                )
    return no("has no polymethine chain between a cationic and a neutral nitrogen")
