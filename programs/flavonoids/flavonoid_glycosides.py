"""O-Glycosides of flavonoids: the aglycone, the carbon that holds the sugar, and the sugar."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.flavonoids import flavonoid, flavonol_residues
from molkind.chem.terpenoids.natural_products import glycans_on
from molkind.chem.wording import with_article

KINDS = ("flavan", "flavanone", "flavone", "flavylium", "isoflavone")
FLAVONOLS = ("kaempferol", "quercetin", "myricetin")


def describe(aglycone: str, locant: str, sugar: str, form: str) -> str:
    return f"{with_article(aglycone)} skeleton with {f'{form}-{sugar}' if form else sugar} on O-{locant}"


@series(exact=True, scope="contains", within="1-benzopyran", screen="[O,S]C@O", rows=[
    row("CHEBI:85938", "flavan glycoside", "flavan", ANY, ANY, ANY),
    row("CHEBI:72730", "flavanone glycoside", "flavanone", ANY, ANY, ANY),
    row("CHEBI:13637", "flavanone 7-O-beta-D-glucoside", "flavanone", "7", "glucose", "beta-D"),
    row("CHEBI:50018", "glycosyloxyflavone", "flavone", ANY, ANY, ANY),
    row("CHEBI:64634", "kaempferol O-glucoside", "kaempferol", ANY, "glucose", ANY),
    row("CHEBI:75720", "kaempferol O-glucuronide", "kaempferol", ANY, "glucuronic acid", ANY),
    row("CHEBI:76424", "quercetin O-glycoside", "quercetin", ANY, ANY, ANY),
    row("CHEBI:75812", "myricetin O-glucoside", "myricetin", ANY, "glucose", ANY),
    row("CHEBI:75806", "myricetin O-glucuronide", "myricetin", ANY, "glucuronic acid", ANY, within=("glycosyloxyflavone", "glucosiduronic acid")),
    row("CHEBI:74630", "glycosyloxyisoflavone", "isoflavone", ANY, ANY, ANY),
    row("CHEBI:140301", "7-hydroxyisoflavones 7-O-beta-D-glucoside", "isoflavone", "7", "glucose", "beta-D"),
    row("CHEBI:71583", "anthocyanidin glycoside", "flavylium", ANY, ANY, ANY, scope="is", within="anthocyanidin cation"),
    row("CHEBI:35218", "anthocyanin cation", "flavylium", ANY, ANY, ANY, scope="is", within="anthocyanidin cation"),
    row("CHEBI:140278", "5-hydroxyanthocyanin O-beta-D-glucoside", "flavylium", "5", "glucose", "beta-D", scope="is", within="anthocyanidin cation"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    aglycones = [(kind, flavonoid(molecule, kind)) for kind in KINDS]
    if flavonoid(molecule, "flavone").cores:
        aglycones += [(name, flavonol_residues(molecule, name)) for name in FLAVONOLS]
    for name, found in aglycones:
        # The aryl ring is numbered both ways round, and one way is enough.
        for core in {frozenset(core.atoms): core for core in found.cores}.values():
            for glycan in glycans_on(molecule, core.atoms):
                if root := glycan.root:
                    locant = next(
                        one for one in core.locants if root.anomeric_group in core.substituents(one)
                    )
                    form = f"{root.anomer}-{root.series}" if root.anomer and root.series else ""
                    yield Fact(
                        describe,
                        (name, locant, root.name or "a sugar", form),
                        glycan.atoms.union(core.atoms),
                    )
    yield no("has no glycosyl group on the oxygen of a flavonoid skeleton")
