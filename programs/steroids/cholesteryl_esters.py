"""Cholesteryl esters, by the carbons and double bonds of their acyl group."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.wording import with_article


def describe(carbons: int, double_bonds: int) -> str:
    return f"{with_article(f'{carbons}:{double_bonds}')} acyl group on cholesterol"


@series(exact=True, scope="contains", within="cholesteryl ester", rows=[
    row("CHEBI:137552", "CE(16:1)", 16, 1),
    row("CHEBI:137554", "CE(17:1)", 17, 1),
    row("CHEBI:132001", "cholesteryl octadecenoate", 18, 1),
    row("CHEBI:132002", "cholesteryl octadecadienoate", 18, 2),
    row("CHEBI:132004", "cholesteryl octadecatrienoate", 18, 3),
    row("CHEBI:183805", "CE(20:1)", 20, 1),
    row("CHEBI:183804", "CE(20:2)", 20, 2),
    row("CHEBI:138331", "cholesteryl icosatrienoate", 20, 3),
    row("CHEBI:132006", "cholesteryl icosatetraenoate", 20, 4),
    row("CHEBI:132007", "cholesteryl icosapentaenoate", 20, 5),
    row("CHEBI:183802", "CE(22:1)", 22, 1),
    row("CHEBI:183801", "CE(22:2)", 22, 2),
    row("CHEBI:183803", "CE(22:4)", 22, 4),
    row("CHEBI:137551", "CE(22:5)", 22, 5),
    row("CHEBI:74103", "CE(22:6)", 22, 6),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for acyl in acyl_groups(molecule, "O[C;R]"):
        if acyl.straight and not acyl.triple_bonds and not acyl.kinds:
            yield Fact(describe, (acyl.carbons, acyl.double_bonds), acyl.skeleton)
    yield no("has an acyl group with a branch, a triple bond or a further group")
