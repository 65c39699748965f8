"""A sulfated chain of eight residues in which alpha-D-glucosamine alternates, linked 1->4, with
glucuronic or iduronic acid; the last acid may be 4,5-unsaturated, as elimination leaves it.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

WRONG_ANOMER = "O[CH]1[C@@H](O[#6])O[CH](C(=O)O)CC1"


def chain(size: int, amine_at_reducing_end: bool) -> str:
    """SMARTS for alternating residues, from O-4 of the one farthest from the reducing end."""
    text = "[OH]"
    for place in range(size):
        ring = place + 2
        anomeric = "[C@@H]" if place else "[CH]"
        if (place % 2 == 0) == amine_at_reducing_end:
            text = f"O[C@H]{ring}[C@H](O)[C@@H]([NX3;!H0]){anomeric}({text})O[C@@H]{ring}[CH2]O"
        else:
            text = f"O[C@@H]{ring}[CH](C(=O)[OH])O[CH]({text})[C@H](O)[C@H]{ring}[OH]"
    return text


@program(
    "CHEBI:132215",
    "heparin octasaccharide",
    exact=True,
    scope="is",
    within="octasaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    unsaturated = f"O=C([OH])C1=[CH][C@H]([OH])[C@@H](O)[C@H]({chain(7, True)})O1"
    backbone = molecule.find(unsaturated, chain(8, True), chain(8, False))
    if not backbone:
        return no(
            "has no free chain of eight alternating glucosamine and uronic acid residues linked as in heparin"
        )
    sulfo = molecule.find("[#7,#8]S(=O)(=O)[OH]")
    if not sulfo:
        return no("has the backbone of heparin but no sulfo group", backbone)
    if rest := frozenset(molecule.atoms) - backbone - sulfo - molecule.find("NC(=O)[CH3]"):
        return no("bears groups other than the sulfo and N-acetyl groups of heparin", rest)
    if wrong := molecule.find("C[C@@H](O[#6])O[CH]C(=O)O"):
        return no(
            "has a uronic acid with the anomeric configuration opposite to that in heparin", wrong
        )
    if molecule.charge:
        return no("is an ion, not the neutral acid")
    return yes(
        "is a sulfated chain of four glucosamine and four uronic acid residues, as in heparin",
        backbone,
    )
