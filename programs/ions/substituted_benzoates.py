"""A benzoate with a stated group on its ring."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.wording import counted


@series(exact=True, scope="is", within="benzoates", rows=[
    row("CHEBI:22494", "aminobenzoate", "amino group", AMINO),
    row("CHEBI:36084", "dihydroxybenzoate", "hydroxy group", "[OX2H1]", 2, within="hydroxy monocarboxylic acid anion"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, pattern: str, wanted: int | None = None) -> Verdict:
    groups = molecule.anchors(pattern)
    verdict = no("has no benzoate ring")
    for match in molecule.matches("C(=O)([O-])[cx2]1[cx2][cx2][cx2][cx2][cx2]1"):
        found = groups.intersection(
            atom for carbon in match[3:] for atom in molecule.neighbours[carbon]
        )
        reason = f"is a benzoate with {counted(len(found), noun)} on its ring"
        if found and wanted in (None, len(found)):
            return yes(reason, found.union(match))
        verdict = no(reason, found.union(match))
    return verdict
