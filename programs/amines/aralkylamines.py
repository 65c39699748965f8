"""Nitrogen on an alkyl group that carries an aromatic ring. An amino acid is named as that."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.groups.nitrogen import amine_nitrogens

# ChEBI files the N-acetyl derivatives, such as melatonin, and the amides of catecholamines here.
ACYL_CATECHOLAMINE = "[NH;$(NC=O)][CH2][CX4]c1ccc([OH])c([OH])c1"
ACETYLATED = "[NH;$(NC(=O)[CH3]);!$(N[CX4]C(=O)[O,N,S])]"


@series(exact=True, scope="contains", screen="[CX4]a", rows=[
    row("CHEBI:64365", "aralkylamino compound", ACETYLATED, ACYL_CATECHOLAMINE, within="organonitrogen compound"),
    row("CHEBI:18000", "aralkylamine", scope="is", within=("aralkylamino compound", "amine")),
])  # fmt: skip
def classify(molecule: Molecule, *also: str) -> Verdict:
    nitrogens = amine_nitrogens(molecule) | molecule.anchors(*also)
    others = frozenset(molecule.atoms) - molecule.find("[CX4]")
    benzylic = molecule.anchors("[CX4]a")
    for nitrogen, carbon in molecule.matches("[N;!$(N@a)][CX4]"):
        if nitrogen in nitrogens and benzylic & (chain := molecule.reach(carbon, avoid=others)):
            return yes(
                "has an amino group on an alkyl group that carries an aromatic ring",
                chain | {nitrogen},
            )
    return no(
        "has nitrogen only as part of a larger unit, or on no alkyl group with an aromatic ring",
        molecule.find("[#7]"),
    )
