"""Heterocyclic families that one pattern marks, within a narrow genus."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import drawn_skeleton

SATURATED_CARBON = "[#6;X4,$(*=!@[O,S])]"
# Not that of a pyridone.
PYRIDINE_N = "[n;X2,+]"
ISOALLOXAZINE = "[#7]1c2ccccc2[#7]~[#6]2~[#6]~[#7]~[#6]~[#7]~[#6]~1~2"


@series(exact=True, scope="contains", rows=[
    # One ring
    row("CHEBI:38312", "pyrazolidines", "pyrazolidine ring", patterns="[#7;x2]1-[#7;x2]-[#6;x2]-[#6;x2]-[#6;x2]-1", within="diazolidine"),
    row("CHEBI:38779", "1,3,5-triazinanes", "1,3,5-triazinane ring", patterns=f"[#7;!X2]1{SATURATED_CARBON}[#7;!X2]{SATURATED_CARBON}[#7;!X2]{SATURATED_CARBON}1"),
    row("CHEBI:38187", "pyridinecarbaldehyde", "pyridine ring with a formyl group", patterns=(f"O=[CH]c1{PYRIDINE_N}cccc1", f"O=[CH]c1c{PYRIDINE_N}ccc1", f"O=[CH]c1cc{PYRIDINE_N}cc1"), within=("heteroarenecarbaldehyde", "pyridines")),
    # Two rings
    row("CHEBI:75884", "N-acylindole", "indole with an acyl group on its nitrogen", patterns="O=[C;$(C[#6]),H1]-!@n1ccc2ccccc12", within=("indoles", "carboxamide")),
    row("CHEBI:26945", "thiamine phosphate", "thiamine unit with a phosphate ester", patterns="Cc1ncc(c(N)n1)C[n+]1csc(c1C)CCOP", within=("aminopyrimidine", "organic phosphate", "phosphoric ester")),
    # Three rings
    row("CHEBI:24041", "flavin mononucleotide", "flavin whose ribityl chain ends in a monophosphate", patterns=f"[OD1]P(=O)([O;D1,R])O[CH2]CCC[CH2]{ISOALLOXAZINE}", within="flavin"),
    row("CHEBI:51123", "BODIPY dye", "4,4-difluoro-4-bora-3a,4a-diaza-s-indacene skeleton", patterns="F[#5]1(F)~[#7]2~[#6]~[#6]~[#6]~[#6]~2~[#6]~[#6]2~[#6]~[#6]~[#6]~[#7]~1~2", within="BODIPY compound"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return drawn_skeleton(molecule, noun, *patterns)
