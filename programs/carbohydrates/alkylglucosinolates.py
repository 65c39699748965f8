"""A glucosinolate, or its acid, whose side chain is an alkyl or thia-alkyl group."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series


def describe(alkyl: bool) -> str:
    return f"a side chain that is {'an' if alkyl else 'no'} alkyl or thia-alkyl group"


@series(exact=True, scope="is", rows=[
    row("CHEBI:36445", "alkylglucosinolate", True, within="glucosinolate"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for match in molecule.matches("[#6]C(S)=NOS"):
        side = molecule.reach(match[0], avoid=match[1:2])
        alkyl = side <= molecule.anchors("[CX4;!R]", "[S;!R]", "O~S")
        yield Fact(describe, (alkyl,), side)
