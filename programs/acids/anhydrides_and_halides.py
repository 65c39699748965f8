"""Acid anhydrides and acyl halides. The ester of a di- or triphosphoric acid is named as that."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict

FREE_P = "[#15;!$(P-!@O[#6]);!$(PO[#15]O[#6]);!$(PO[#15]O[#15]O[#6])]"
ACYL = "[#6,#15,#16]=[O,$(S=P)]"
CYCLIC = f"[#8X2;R]({ACYL}){ACYL}"
ACYCLIC = (f"[OX2;!R]([#6,#16]=O){ACYL}", f"[OX2;!R]({FREE_P}=O){FREE_P}=O")


@series(exact=True, scope="contains", rows=[
    row("CHEBI:36606", "acid anhydride", "oxygen atom", patterns=(CYCLIC, *ACYCLIC), where="between two acyl groups", within="oxygen molecular entity"),
    row("CHEBI:36607", "cyclic acid anhydride", "anhydride linkage", patterns=CYCLIC, where="in a ring", within="acid anhydride"),
    row("CHEBI:36608", "acyclic acid anhydride", "anhydride linkage", patterns=ACYCLIC, where="outside a ring", within="acid anhydride"),
    row("CHEBI:35873", "carboxylic anhydride", "carboxylic anhydride group", patterns="[#8X2]([#6]=O)[#6]=O", within=("acid anhydride", "carbonyl compound")),
    row("CHEBI:36631", "acyclic carboxylic anhydride", "carboxylic anhydride group", patterns="[OX2;!R](C=O)C=O", where="outside a ring", within=("carboxylic anhydride", "acyclic acid anhydride")),
    row("CHEBI:36609", "cyclic dicarboxylic anhydride", "carboxylic anhydride group", patterns="[#8X2;R]([#6]([#6])=O)[#6]([#6])=O", where="in a ring", within=("cyclic acid anhydride", "carboxylic anhydride")),
    row("CHEBI:37579", "acyl halide", "acyl halide group", patterns="[F,Cl,Br,I][#6,#15,#16]=[O,S]", within="halide"),
    row("CHEBI:36687", "acyl chloride", "acyl chloride group", patterns="Cl[#6]=O", within="organochlorine compound"),
    row("CHEBI:38110", "acyl fluoride", "acyl fluoride group", patterns="F[#6,#15,#16;!$(*[OD1-]);!$(*[OH])]=[O,S]", within="acyl halide"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
