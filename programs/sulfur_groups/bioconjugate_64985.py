"""Suggested by glutathione on a cyclic or unsaturated partner, or cysteine on an arene or isothiocyanate."""

from molkind.chem import Molecule, Verdict, no, program, yes

CONJUGATES = (
    (
        "[#6;!$(C=O)][SX2][CH2][C@H](NC(=O)CC[C@H]([NH2])C(=O)[OH])C(=O)N",
        "glutathione",
        ("[#6;R]", "C=CC=C", "C=CCC=C"),
    ),
    ("[#6;!$(C=O)][SX2][CH2][C@H]([NH2])C=O", "L-cysteine", ("c", "NC=S")),
)


@program(
    "CHEBI:64985",
    "bioconjugate",
    exact=False,
    scope="is",
    within="organosulfur compound",
    screen="[#6][SX2][CH2][CH](N)C=O",
)
def classify(molecule: Molecule) -> Verdict:
    for pattern, name, partner_has in CONJUGATES:
        for match in molecule.matches(pattern):
            partner = molecule.reach(match[0], avoid=[match[1]])
            if match[2] not in partner and partner & molecule.find(*partner_has):
                return yes(f"joins {name}, through sulfur, to another molecule", match)
    return no("is no S-conjugate of glutathione or L-cysteine with a cyclic or unsaturated partner")
