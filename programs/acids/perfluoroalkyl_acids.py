"""An acid whose whole alkyl group is perfluorinated."""

from molkind.chem import Molecule, Verdict, no, row, series, yes


@series(exact=True, scope="is", rows=[
    row("CHEBI:132447", "perfluoroalkanesulfonic acid", "sulfo group", "S(=O)(=O)[OH]", within=("perfluorinated compound", "organosulfonic acid")),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, pattern: str) -> Verdict:
    acid = molecule.find(pattern)
    if others := molecule.find("[!F;!$([CX4;!R])]") - acid:
        return no(f"has more than a {noun} on a perfluoroalkyl group", others)
    return yes(f"has a {noun} on a perfluoroalkyl group", acid)
