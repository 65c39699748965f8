"""Amides of all oxoacids, imides and hydrazides. A nucleobase is named as that instead."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOACYL, CARBOXAMIDE, ORGANYL, group_verdict

ACYL = "[#6,#15,#16]"
# A thiourea, a heteroarene's thione, an N-hydroxy thioamide or a dithiocarbamic acid is named as that.
AMIDE = "[#6,#15,#16;!$(C(=S)[SD1]);!$([#6](=S)([#7])[#7]);!$(c=S)](=[OX1,SX1])[#7;!$([#7]=*);!$(N([OH])C=S)]"
# ChEBI's "primary" is one acyl group on the nitrogen. An N-substituted carbamate is only named as that.
PRIMARY = f"[$({AMIDE});!$([#6](=[O,S])([#8,#16])[#7;!H2])](=[OX1,SX1])[#7]"
IMIDE = f"[#7X3]({ACYL}=O){ACYL}=O"
CARBON = "[#6X3;!$([#6]([!#6;!#1])([!#6;!#1])=O)]"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:32988", "amide", "amide linkage", patterns=AMIDE, own=True, within="nitrogen molecular entity"),
    row("CHEBI:33256", "primary amide", "amide linkage", patterns=PRIMARY, own=True, within="amide"),
    row("CHEBI:23443", "cyclic amide", "amide linkage", patterns=f"{ACYL}(=[OX1])@[#7X3]", where="in a ring", own=True, within="amide"),
    row("CHEBI:37622", "carboxamide", "carboxamide group", patterns=CARBOXAMIDE, own=True, within=("primary amide", "organonitrogen compound", "organooxygen compound")),
    row("CHEBI:83628", "N-acylammonia", "unsubstituted carboxamide group", patterns=f"{CARBON}(=O)[NH2]", within="carboxamide"),
    row("CHEBI:140324", "primary carboxamide", "unsubstituted carboxamide group", patterns=f"{CARBON}(=O)[NH2]", within="carboxamide"),
    row("CHEBI:140325", "secondary carboxamide", "N-monosubstituted carboxamide group", patterns=f"[CX3;!$([#6]([!#6;!#1])([!#6;!#1])=O)](=O)[#7X3H1]{ORGANYL}", within="carboxamide"),
    row("CHEBI:140326", "tertiary carboxamide", "N,N-disubstituted carboxamide group", patterns=f"{CARBON}(=O)[#7X3]({ORGANYL}){ORGANYL}", own=True, within="carboxamide"),
    # By the acid
    row("CHEBI:24079", "formamides", "formamide group", patterns="[CH](=O)[#7X3]", within="carboxamide"),
    row("CHEBI:22160", "acetamides", "acetamide or fluoroacetamide group", patterns=("C(=O)([CH3])[NX3]", "C(=O)([CH2]F)[NX3]"), within="carboxamide"),
    row("CHEBI:145723", "trifluoroacetamide", "trifluoroacetamide group", patterns="C(=O)(C(F)(F)F)[#7X3]", within=("organofluorine compound", "carboxamide")),
    row("CHEBI:51750", "alpha,beta-unsaturated carboxylic acid amide", "amide group", patterns="C(=O)([#7X3])C=,#C", where="conjugated with a double or triple bond", within="carboxamide"),
    row("CHEBI:51751", "enamide", "amide group", patterns="C(=O)([#7X3])C=C", where="conjugated with a C=C bond", within=("alpha,beta-unsaturated carboxylic acid amide", "olefinic compound")),
    row("CHEBI:22216", "acrylamides", "acrylamide group", patterns="C(=O)(-!@[#7X3])[C;!R]=C", within="enamide"),
    row("CHEBI:23247", "cinnamamides", "cinnamamide unit", patterns="C(=O)([#7])C=;!@Cc1ccccc1", within="enamide"),
    row("CHEBI:51752", "ynamide", "amide group", patterns="C(=O)([#7X3])C#C", where="conjugated with a triple bond", within=("alpha,beta-unsaturated carboxylic acid amide", "acetylenic compound")),
    # Two acyl groups on one nitrogen
    row("CHEBI:33257", "secondary amide", "nitrogen atom", patterns=IMIDE, where="with two acyl groups", own=True, within="amide"),
    row("CHEBI:24782", "imide", "nitrogen atom", patterns=IMIDE, where="with two acyl groups", own=True, within="secondary amide"),
    row("CHEBI:35356", "dicarboximide", "dicarboximide group", patterns="[#7X3]([#6;$([#6][#6]),H1]=O)[#6;$([#6][#6]),H1]=O", within="imide"),
    row("CHEBI:55417", "maleimides", "maleimide ring", patterns="N1C(=O)C=CC1=O", within="dicarboximide"),
    row("CHEBI:90852", "N-sulfonylcarboxamide", "N-sulfonylcarboxamide group", patterns=f"[NX3]({CARBOACYL})S(=O)(=O)[#6]", within="imide"),
    # A heteroatom on the nitrogen
    row("CHEBI:24650", "hydroxamic acid", "hydroxamic acid group", patterns="[OX2H1][#7X3][#6,#15,#16]=[OX1]", within="amide"),
    row("CHEBI:35362", "hydrazide", "hydrazide group", patterns="[NX3]([NX3,NX2;!$(N=[O,N])])[#6,#15,#16]=O", within="nitrogen molecular entity"),
    row("CHEBI:35363", "carbohydrazide", "carbohydrazide group", patterns="[NX3]([NX3,NX2;!$(N=[O,N])])[#6]=O", within=("hydrazide", "organonitrogen compound")),
    row("CHEBI:23445", "cyclic hydroxamic acid", "N-hydroxy lactam group", patterns="[#6X3;$(*@[#6])](=[OX1])@[#7X3;!$(*(@[#6]=[O,S])@[#6]=[O,S])][OX2H1]", own=True, within=("hydroxamic acid", "lactam")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = "", own: bool = False
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where, own=own)
