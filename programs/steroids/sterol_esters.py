"""Esters of one sterol, which is unchanged but for an acyl group on O-3."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.terpenoids.natural_products import residue_links
from molkind.chem.terpenoids.steroids import steroids


@series(exact=True, scope="contains", within="steroid ester", rows=[
    row("CHEBI:17002", "cholesteryl ester", "cholesterol", "O[C@H]1CC[C@@]2(C)C(=CC[C@H]3[C@@H]4CC[C@H]([C@H](C)CCCC(C)C)[C@@]4(C)CC[C@@H]32)C1"),
    row("CHEBI:82869", "(24S)-24-hydroxycholesterol ester", "(24S)-24-hydroxycholesterol", "O[C@H]1CC[C@@]2(C)C(=CC[C@H]3[C@@H]4CC[C@H]([C@H](C)CC[C@H](O)C(C)C)[C@@]4(C)CC[C@@H]32)C1"),
    row("CHEBI:52322", "zymosterol ester", "zymosterol", "O[C@H]1CC[C@]2(C)C3=C(CC[C@H]2C1)[C@@H]1CC[C@H]([C@H](C)CCC=C(C)C)[C@@]1(C)CC3"),
    row("CHEBI:52321", "fecosterol ester", "fecosterol", "O[C@H]1CC[C@]2(C)C3=C(CC[C@H]2C1)[C@@H]1CC[C@H]([C@H](C)CCC(=C)C(C)C)[C@@]1(C)CC3"),
    row("CHEBI:52393", "episterol ester", "episterol", "O[C@H]1CC[C@]2(C)C3CC[C@]4(C)[C@@H]([C@H](C)CCC(=C)C(C)C)CC[C@H]4C3=CC[C@H]2C1"),
    row("CHEBI:52320", "ergosteryl ester", "ergosterol", "O[C@H]1CC[C@@]2(C)C(=CC=C3[C@@H]4CC[C@H]([C@H](C)/C=C/[C@H](C)C(C)C)[C@@]4(C)CC[C@@H]32)C1"),
    row("CHEBI:52394", "lanosteryl ester", "lanosterol", "O[C@H]1CC[C@]2(C)C3=C(CC[C@H]2C1(C)C)[C@]1(C)CC[C@H]([C@H](C)CCC=C(C)C)[C@@]1(C)CC3"),
])  # fmt: skip
def classify(molecule: Molecule, sterol: str, smiles: str) -> Verdict:
    for oxygen, atoms in residue_links(molecule, smiles).items():
        if oxygen in molecule.anchors("OC=O"):
            return yes(f"is {sterol} acylated at O-3", atoms)
    return no(
        f"has a steroid skeleton, but no unchanged residue of {sterol}", steroids(molecule)[0].atoms
    )
