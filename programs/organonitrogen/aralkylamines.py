"""Nitrogen on an alkyl group that carries an aromatic ring. An amino acid is named as that."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.groups.nitrogen import amine_nitrogens


@series(exact=True, scope="contains", screen="[CX4]a", rows=[
    row("CHEBI:64365", "aralkylamino compound", within="organonitrogen compound"),
    row("CHEBI:18000", "aralkylamine", scope="is", within=("aralkylamino compound", "amine")),
])  # fmt: skip
def classify(molecule: Molecule) -> Verdict:
    nitrogens = amine_nitrogens(molecule)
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
