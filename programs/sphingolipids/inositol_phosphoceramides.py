"""Inositol phosphoceramides, by their sphingoid base and what its C-1 bears."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.head_groups import Head, Wanted, based_on
from molkind.chem.lipids.sphingolipids import sphingoid_with

MANNOSYL_INOSITOL = Head(
    "mannosylinositol phosphate",
    "OP(=O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]1OC1O[C@H](CO)[C@@H](O)[C@H](O)[C@@H]1O",
)
INOSITOL_MANNOSYL_INOSITOL = Head(
    "inositol-phosphate-mannosyl-inositol phosphate",
    "OP(=O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]1OC1O[C@H](COP(=O)(O)O[C@@H]2[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]2O)[C@@H](O)[C@H](O)[C@@H]1O",
)


@series(exact=True, scope="is", rows=[
    row("CHEBI:62682", "inositol phosphomannosylinositol phosphoceramide", None, INOSITOL_MANNOSYL_INOSITOL, charge=0, within="phosphoglycosphingolipid"),
    row("CHEBI:139532", "inositol phosphomannosylinositol-1-phospho-C20-dihydroceramide", "n-d20:0", INOSITOL_MANNOSYL_INOSITOL, natural=True, charge=0, within="inositol phosphomannosylinositol phosphoceramide"),
    row("CHEBI:64997", "mannosylinositol phosphorylceramide(1-)", None, MANNOSYL_INOSITOL, charge=-1, within="sphingolipid"),
    row("CHEBI:25168", "mannosylinositol phosphorylceramide", None, MANNOSYL_INOSITOL, charge=0, within=("phosphoglycosphingolipid", "inositol phosphoceramide")),
    row("CHEBI:139444", "Man-1-6-Ins-1-P-Cer(d20:0)", "n-d20:0", MANNOSYL_INOSITOL, natural=True, charge=0, within="mannosylinositol phosphorylceramide"),
    row("CHEBI:139446", "Man-1-6-Ins-1-P-Cer(d18:0)", "sphinganine", MANNOSYL_INOSITOL, charge=0, within="mannosylinositol phosphorylceramide"),
    row("CHEBI:72460", "inositol C20 phosphodihydroceramide(1-)", "n-d20:0", "phospho-1D-myo-inositol", natural=True, charge=-1, within="inositol phosphoceramide(1-)"),
    row("CHEBI:64941", "inositol phosphodihydroceramide(1-)", "sphinganine", "phospho-1D-myo-inositol", charge=-1, within=("inositol phosphoceramide(1-)", "sphinganine-based sphingolipid")),
    row("CHEBI:64916", "inositol phosphoceramide(1-)", None, "phosphoinositol", charge=-1, within="sphingolipid"),
    row("CHEBI:60245", "inositol phosphoceramide", None, based_on("phosphoinositol"), charge=0, within="phosphosphingolipid"),
])  # fmt: skip
def classify(
    molecule: Molecule,
    base: str | None,
    head: Wanted | None,
    *,
    acyl: str | None = "acyl",
    natural: bool = False,
    charge: int | str | None = None,
) -> Verdict:
    return sphingoid_with(molecule, base=base, acyl=acyl, head=head, natural=natural, charge=charge)
