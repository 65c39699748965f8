"""Groups with a carbon-nitrogen triple bond."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import NITRILE


@series(exact=True, scope="contains", rows=[
    row("CHEBI:23424", "cyanides", "cyano group", patterns="[NX1]#[C;!$(C-[#7,#8,#9,#15,#16,#17,#34,#35,#52,#53])]", where="on carbon, hydrogen or a metal", within="organonitrogen compound"),
    row("CHEBI:18379", "nitrile", "nitrile group", patterns=NITRILE, within="cyanides"),
    row("CHEBI:22455", "alpha-hydroxynitrile", "nitrile group", patterns="N#CC[OH]", where="with a hydroxy group on the next carbon", within="hydroxynitrile"),
    row("CHEBI:23437", "cyanohydrin", "cyanohydrin group", patterns="N#C[CX4][OH]", within="alpha-hydroxynitrile"),
    row("CHEBI:35353", "isocyanide", "isocyano group", patterns="[CX1-]#[NX2+;!$(N[!#6;!#1])]", within="organonitrogen compound"),
    row("CHEBI:26955", "thiocyanates", "thiocyanate group", patterns="N#CS[#6]", within=("organosulfur compound", "organonitrogen compound")),
    row("CHEBI:47838", "nitrile oxide", "nitrile oxide group", patterns="C#[N+][O-]", within="quaternary nitrogen compound"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
