"""Hydroxy groups, by the carbon that bears them."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import ALCOHOL, HYDROXY, ORGANYL, group_verdict

# An inositol, or its amino analogue, is named as a cyclitol.
INOSITOL = "C1([O,N])C([O,N])C([O,N])C([O,N])C([O,N])C1[O,N]"
# A carbon of one aromatic ring only. A flavonol or a hydroxycoumarin is named as that.
OWN = "[c;!$(c(:a)(:a):a)]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:33822", "organic hydroxy compound", "hydroxy group", patterns=HYDROXY, where="on carbon", within=("hydroxides", "organic molecular entity")),
    row("CHEBI:30879", "alcohol", "hydroxy group", patterns=ALCOHOL, where="on a saturated carbon", within="organic hydroxy compound"),
    row("CHEBI:15734", "primary alcohol", "primary alcohol group", patterns="[OX2H1][CX4;!$(C([#6])[#6]);!$(C([OH])[!#6;!#1])]", within="alcohol"),
    row("CHEBI:35681", "secondary alcohol", "secondary alcohol group", patterns="[OX2H1][CX4;$(C([#6])[#6]);H1,$(C[#1])]", within="alcohol"),
    row("CHEBI:26878", "tertiary alcohol", "tertiary alcohol group", patterns="[OX2H1][CX4;$(C([#6])([#6])[#6])]", within="alcohol"),
    row("CHEBI:134361", "allylic alcohol", "allylic hydroxy group", patterns="[OX2H1][CX4]C=C", within=("olefinic compound", "alcohol")),
    row("CHEBI:134394", "primary allylic alcohol", "primary allylic hydroxy group", patterns="[OX2H1][CH2]C=C", within=("allylic alcohol", "primary alcohol")),
    row("CHEBI:134396", "secondary allylic alcohol", "secondary allylic hydroxy group", patterns="[OX2H1][CX4H1]([#6])C=C", within=("allylic alcohol", "secondary alcohol")),
    row("CHEBI:134397", "tertiary allylic alcohol", "tertiary allylic hydroxy group", patterns="[OX2H1][CX4]([#6])([#6])C=C", within=("allylic alcohol", "tertiary alcohol")),
    row("CHEBI:134362", "homoallylic alcohol", "homoallylic hydroxy group", patterns="[OX2H1][CX4][CX4]C=C", within=("alcohol", "olefinic compound")),
    row("CHEBI:23480", "cyclohexanols", "hydroxy group", patterns=f"[OX2H1][CX4;x2;!$({INOSITOL})]1-[C;x2]-[C;x2]-[C;x2]-[C;x2]-[C;x2]-1", where="on a cyclohexane ring", within="alcohol"),
    row("CHEBI:33823", "enol", "hydroxy group", patterns=("[OX2H1][#6X3]=[#6]", f"[OX2H1][c;$(c1c(=O){OWN}{OWN}o{OWN}1),$(c1c(=O)o{OWN}{OWN}{OWN}1),$(c1{OWN}c(=O)o{OWN}{OWN}1)]", "[OX2H1][c;$(c1c(=O)ccccc1),$(c1cc(=O)cccc1),$(c1ccc(=O)ccc1)]"), where="on a carbon-carbon double bond", within="organic hydroxy compound"),
    # Hydrates and hemiacetals
    row("CHEBI:63732", "1,1-diol", "carbon atom", patterns="[CX4]([OH])[OH]", where="with two hydroxy groups", within="alcohol"),
    row("CHEBI:63733", "aldehyde hydrate", "hydrated aldehyde group", patterns="[CX4;H2,$([CH1][#6])]([OH])[OH]", within="1,1-diol"),
    row("CHEBI:63734", "ketone hydrate", "hydrated ketone group", patterns="[CX4;$(C([#6])[#6])]([OH])[OH]", within="1,1-diol"),
    row("CHEBI:5653", "hemiacetal", "hemiacetal group", patterns="[CX4;!$(C(O)(O)[!#6;!#1])]([OX2H1])[OX2][#6]", within="alcohol"),
    row("CHEBI:59772", "hemiketal", "hemiketal group", patterns=f"[CX4]([#6])([#6])([OX2H1])[OX2]{ORGANYL}", within="hemiacetal"),
    row("CHEBI:38131", "lactol", "cyclic hemiacetal group", patterns="[CX4;!$(C(O)(O)[!#6;!#1])]([OX2H1])@[OX2][#6]", within="hemiacetal"),
    row("CHEBI:59780", "cyclic hemiketal", "cyclic hemiketal group", patterns=f"[CX4]([#6])([#6])([OX2H1])@[OX2]{ORGANYL}", within=("hemiketal", "lactol")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
