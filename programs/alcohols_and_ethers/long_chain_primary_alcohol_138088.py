"""An alcohol, mostly of one open carbon skeleton, with CH2OH on a chain of 13 to 22 carbons."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import carbon_framework, longest_chain


@program(
    "CHEBI:138088",
    "long chain primary alcohol",
    exact=True,
    scope="is",
    within=("primary alcohol", "molecule"),
    screen="[OH][CH2][C;!R]~[C;!R]~[C;!R]",
)
def classify(molecule: Molecule) -> Verdict:
    for carbon, oxygen in molecule.matches("[CX4H2][OX2H1]"):
        skeleton = carbon_framework(molecule, carbon)
        if 2 * len(skeleton) > molecule.elements["C"] and skeleton.isdisjoint(
            molecule.find("[#6;R;$(*(@[#6])@[#6])]")
        ):
            length = longest_chain(molecule, skeleton)
            if 13 <= length <= 22:
                return yes(
                    f"has a CH2OH group and a chain of {length} carbons", {*skeleton, oxygen}
                )
    return no("is not mostly an open chain of 13 to 22 carbons with a CH2OH group")
