"""Aromatic compounds by a group that stands on an aromatic ring, or joins two."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict

ON = "on an aromatic ring"


@series(exact=True, scope="contains", within="organic aromatic compound", rows=[
    row("CHEBI:33854", "aromatic alcohol", "hydroxy group", "on a carbon next to an aromatic ring", patterns="[OX2H1][CX4]c"),
    row("CHEBI:33857", "aromatic primary alcohol", "hydroxymethyl group", ON, patterns="[OX2H1][CX4H2]c", within="aromatic alcohol"),
    row("CHEBI:74818", "heteroaryl hydroxy compound", "hydroxy group", "on a heteroarene ring", patterns="[OX2H1][a;!$(c1ccccc1);$([!c]),$(a:[!c]),$(a:a:[!c]),$(a:a:a:[!c])]"),
    row("CHEBI:33855", "arenecarbaldehyde", "formyl group", ON, patterns="[CX3H1](=[OX1])c"),
    row("CHEBI:33859", "aromatic carboxylic acid", "carboxy group", ON, patterns="[CX3](=O)([OX2H1])a"),
    row("CHEBI:62732", "aromatic ester", "ester group", ON, patterns=("[CX3](=O)([OX2][#6;!$([#6]=[O,S,N])])c", "[CX3](=O)[OX2]c")),
    row("CHEBI:62733", "aromatic amide", "amide group", ON, patterns=("[CX3](=[OX1])([#7X3])c", "[CX3](=[OX1])[NX3]c")),
    row("CHEBI:22645", "arenecarboxamide", "carboxamide group", "on an arene ring", patterns="[CX3;!r3;!r4;!r5;!r6;!r7](=O)([#7X3])c1ccccc1", within="aromatic amide"),
    row("CHEBI:37576", "gallate ester", "galloyl ester group", patterns="[CX3](=O)([OX2][#6;!$(C=O)])c1[cH]c([OH])c([OH])c([OH])[cH]1", within=("benzenetriol", "benzoate ester")),
    row("CHEBI:134339", "2-acyl-4-prenylphloroglucinol", "acyl group", "on a phloroglucinol ring with one prenyl group", patterns="[#6]C(=O)c1c([OH])c([CH2][CH]=C([CH3])[CH3])c([OH])[cH]c1[OH]", within=("benzenetriol", "aromatic ketone", "olefinic compound")),
    row("CHEBI:136850", "2-acyl-4,6-diprenylphloroglucinol", "acyl group", "on a phloroglucinol ring with two prenyl groups", patterns="[#6]C(=O)c1c([OH])c([CH2][CH]=C([CH3])[CH3])c([OH])c([CH2][CH]=C([CH3])[CH3])c1[OH]", within=("benzenetriol", "aromatic ketone", "olefinic compound")),
    # Links between aromatic rings
    row("CHEBI:51614", "diarylmethane", "carbon", "between just two aryl groups", patterns="[C;!$(C=O);!$(C(c)(c)c)](-!@c)-!@c"),
    row("CHEBI:51571", "diphenylethane", "ethane unit", "between two phenyl groups", patterns="c1ccccc1-!@C-!@C-!@c1ccccc1", within="benzenoid aromatic compound"),
    row("CHEBI:51586", "benzoins", "benzoin skeleton", patterns="c1ccccc1-!@C(=O)-!@[CX4]([OX2])-!@c1ccccc1", within="diphenylethane"),
    row("CHEBI:26776", "stilbenoid", "1,2-diphenylethylene skeleton", patterns=("c1ccccc1-!@C=C-!@c1ccccc1", "c1ccccc1-!@[CH]-,=[CH]-!@c1cc(O)cc(O)c1"), exact=False),
    row("CHEBI:75874", "para-terphenyl", "para-terphenyl skeleton", patterns="c1ccccc1-!@c1ccc(-!@c2ccccc2)cc1", within=("ring assembly", "benzenoid aromatic compound")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, where: str = "", *, patterns: tuple[str, ...]
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
