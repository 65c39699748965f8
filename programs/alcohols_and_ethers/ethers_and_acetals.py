"""Ethers of a stated kind, acetals and peroxides."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ACETAL, ORGANYL, group_verdict

OXYGEN = "[OX2;!$(O[CX4][N,O,S])]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:59859", "benzyl ether", "benzyl ether linkage", patterns=f"{OXYGEN}([CH2]c1ccccc1){ORGANYL}", within="ether"),
    row("CHEBI:47985", "enol ether", "enol ether linkage", patterns=f"[OX2](C=C){ORGANYL}", within=("olefinic compound", "ether")),
    row("CHEBI:59769", "acetal", "acetal group", patterns=ACETAL, within="organooxygen compound"),
    row("CHEBI:59777", "ketal", "ketal group", patterns="[CX4;$(C([#6])[#6])]([OX2;$(O([#6])[#6])])[OX2;$(O([#6])[#6])]", within="acetal"),
    row("CHEBI:145408", "ketene acetal", "ketene acetal group", patterns=(f"[CX3](=C)(O{ORGANYL})O{ORGANYL}", f"c1(O{ORGANYL})oc[c,n]c(=O)c1"), within="organooxygen compound"),
    row("CHEBI:71989", "ortho ester", "ortho ester group", patterns="[CX4;!$(C(O)(O)(O)O)](O[#6])(O[#6])O[#6]", within="organooxygen compound"),
    # Peroxides
    row("CHEBI:25940", "peroxides", "peroxide linkage", patterns=("[OX2H0][OX2H0]", "[O-][O-]"), within=("heteroatomic molecular entity", "oxygen molecular entity")),
    row("CHEBI:25702", "organic peroxide", "peroxide linkage", patterns="[OX2]([#6])[OX2][#6]", where="between two carbons", within="peroxides"),
    row("CHEBI:35923", "hydroperoxide", "hydroperoxy group", patterns="[OX2H1][OX2H0]", within="hydroxides"),
    row("CHEBI:37863", "chalcoperoxol", "hydroperoxy group", patterns=f"[O,S,Se;X2H1][O,S,Se;X2]{ORGANYL}", where="or chalcogen analogue on carbon", within="organochalcogen compound"),
    row("CHEBI:35924", "peroxol", "hydroperoxy group", patterns=f"[OX2H1][OX2]{ORGANYL}", where="on an organyl carbon", within=("hydroperoxide", "chalcoperoxol", "organooxygen compound")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
