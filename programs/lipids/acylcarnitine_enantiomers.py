"""The esters of L-carnitine and of D-carnitine."""

from molkind.chem import Molecule, Verdict, no, row, series, yes


@series(exact=True, scope="is", within="O-acylcarnitine", rows=[
    row("CHEBI:75659", "O-acyl-L-carnitine", "L", patterns="C(=O)O[C@H](CC(=O)O)C[N+](C)(C)C"),
    row("CHEBI:86043", "O-acyl-D-carnitine", "D", patterns="C(=O)O[C@@H](CC(=O)O)C[N+](C)(C)C"),
])  # fmt: skip
def classify(molecule: Molecule, side: str, *, patterns: tuple[str, ...]) -> Verdict:
    if atoms := molecule.find(*patterns):
        return yes(f"is an ester of {side}-carnitine", atoms)
    return no(f"is not drawn with the {side} configuration of carnitine")
