"""A benzoate with a stated group on its ring."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.wording import counted


@series(exact=True, scope="is", within="benzoates", rows=[
    row("CHEBI:22494", "aminobenzoate", "amino group", AMINO),
    row("CHEBI:61666", "amidobenzoate", "amido group", "[NX3]C=O"),
    row("CHEBI:24675", "hydroxybenzoate", "hydroxy group", "[OX2H1]", within="hydroxy monocarboxylic acid anion"),
    row("CHEBI:25388", "monohydroxybenzoate", "hydroxy group", "[OX2H1]", 1, within="hydroxybenzoate"),
    row("CHEBI:36084", "dihydroxybenzoate", "hydroxy group", "[OX2H1]", 2, within="hydroxy monocarboxylic acid anion"),
    row("CHEBI:25236", "methoxybenzoate", "methoxy group", "[OX2][CH3]"),
    row("CHEBI:64813", "dimethylbenzoate", "methyl group", "[CH3]", 2),
    row("CHEBI:24070", "fluorobenzoate", "fluorine atom", "F", within="organofluorine compound"),
    row("CHEBI:23133", "chlorobenzoate", "chlorine atom", "Cl"),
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
