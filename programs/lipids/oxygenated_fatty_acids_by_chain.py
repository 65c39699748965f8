"""Hydroxy, hydroperoxy, epoxy and oxo fatty acids that are named for their chain, such as HETE.

A row gives the carbons, the C=C bonds, the further groups and the shape. ChEBI files chains
with further groups under some of these classes.
"""

from collections.abc import Iterator
from itertools import product

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions

KINDS = ("epoxy", "halo", "hydroperoxy", "hydroxy", "oxo")


def some(kind: str) -> set[tuple[str, ...]]:
    """A group of this kind, and up to four more of any kind."""
    return {
        tuple(sorted((kind, *more))) for count in range(5) for more in product(KINDS, repeat=count)
    }


def one(kind: str) -> set[tuple[str, ...]]:
    """The same, with just one of this kind."""
    return {groups for groups in some(kind) if groups.count(kind) == 1}


def without_halogen(choices: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
    return {groups for groups in choices if "halo" not in groups}


@series(exact=True, scope="is", rows=[
    row("CHEBI:134641", "hydroperoxy(epoxy)icosatrienoic acid", 20, 3, ("epoxy", "hydroperoxy"), "straight", within=("epoxy fatty acid", "hydroperoxy polyunsaturated fatty acid", "trienoic fatty acid", "long-chain fatty acid")),
    row("CHEBI:133652", "hydroperoxy(epoxy)icosatrienoate", 20, 3, ("epoxy", "hydroperoxy"), "straight", within=("hydroperoxyicosatrienoate", "EET(1-)")),
    row("CHEBI:138138", "epoxy(hydroxy)icosatrienoic acid", 20, 3, ("epoxy", "hydroxy"), "straight", within=("epoxy fatty acid", "trienoic fatty acid", "hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:137328", "epoxy(hydroxy)icosatrienoate", 20, 3, ("epoxy", "hydroxy"), "straight", within=("hydroxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:72659", "epoxyoctadecenoic acid", 18, 1, ("epoxy",), "straight", within=("epoxy fatty acid", "monounsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:72852", "EpETE", 20, 4, ("epoxy",), "straight", within=("epoxy fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:136574", "epoxydocosatetraenoic acid", 22, 4, ("epoxy",), "straight", within=("epoxy fatty acid", "docosanoid", "long-chain fatty acid")),
    row("CHEBI:72654", "epoxydocosapentaenoic acid", 22, 5, ("epoxy",), "straight", within=("epoxy fatty acid", "docosanoid", "long-chain fatty acid")),
    row("CHEBI:133586", "epoxyoctadecenoate", 18, 1, ("epoxy",), "straight", within=("long-chain fatty acid anion", "unsaturated fatty acid anion")),
    row("CHEBI:131873", "EpETE(1-)", 20, 4, ("epoxy",), "straight", within="fatty acid anion"),
    row("CHEBI:157772", "epoxydocosatetraenoate", 22, 4, ("epoxy",), "straight", within=("fatty acid anion", "docosanoid anion")),
    row("CHEBI:157774", "epoxydocosahexaenoate", 22, 6, ("epoxy",), "straight", within=("docosanoid anion", "fatty acid anion")),
    row("CHEBI:138293", "bis(hydroperoxy)icosatetraenoic acid", 20, 4, ("hydroperoxy", "hydroperoxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:137544", "bis(hydroperoxy)icosatetraenoate", 20, 4, ("hydroperoxy", "hydroperoxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:134645", "hydroperoxy(hydroxy)icosapentaenoic acid", 20, 5, ("hydroperoxy", "hydroxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid", "hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:133653", "hydroperoxy(hydroxy)icosapentaenoate", 20, 5, ("hydroperoxy", "hydroxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "hydroxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:134613", "hydroperoxyoctadecenoic acid", 18, 1, ("hydroperoxy",), "straight", within=("hydroperoxy unsaturated fatty acid", "monounsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:36329", "HPODE", 18, 2, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:136627", "hydroperoxyicosatrienoic acid", 20, 3, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid", "trienoic fatty acid", "long-chain fatty acid")),
    row("CHEBI:24644", "HPETE", 20, 4, ("hydroperoxy",), "straight", within="hydroperoxy polyunsaturated fatty acid"),
    row("CHEBI:138392", "hydroperoxyicosapentaenoic acid", 20, 5, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:189831", "hydroperoxydocosahexaenoic acid", 22, 6, ("hydroperoxy",), "straight", within=("docosanoid", "hydroperoxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:131862", "HPODE(1-)", 18, 2, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:131876", "hydroperoxyicosapentaenoate", 20, 5, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:131868", "hydroperoxydocosahexaenoate", 22, 6, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "docosanoid anion")),
    row("CHEBI:72868", "dihydroxyicosatetraenoic acid", 20, 4, ("hydroxy", "hydroxy"), "straight", within=("hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:72656", "DiHDPE", 22, 5, ("hydroxy", "hydroxy"), "straight", within=("docosanoid", "hydroxy polyunsaturated fatty acid")),
    row("CHEBI:137348", "dihydroxydocosahexaenoic acid", 22, 6, ("hydroxy", "hydroxy"), "straight", within=("docosanoid", "hydroxy polyunsaturated fatty acid")),
    row("CHEBI:131877", "dihydroxyicosatetraenoate", 20, 4, ("hydroxy", "hydroxy"), "straight", within="hydroxy polyunsaturated fatty acid anion"),
    row("CHEBI:136528", "dihydroxydocosahexaenoate", 22, 6, ("hydroxy", "hydroxy"), "straight", within=("docosanoid anion", "hydroxy polyunsaturated fatty acid anion")),
    row("CHEBI:138143", "trihydroxyicosatrienoic acid", 20, 3, ("hydroxy", "hydroxy", "hydroxy"), "straight", within=("trienoic fatty acid", "hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:137330", "trihydroxyicosatrienoate", 20, 3, ("hydroxy", "hydroxy", "hydroxy"), "straight", within=("hydroxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:72726", "hydroxypalmitic acid", 16, 0, ("hydroxy",), "straight", within=("straight-chain fatty acid", "long-chain fatty acid", "hydroxy monocarboxylic acid")),
    row("CHEBI:75830", "HOME", 18, 1, ("hydroxy",), "straight", within=("monounsaturated fatty acid", "hydroxy fatty acid", "long-chain fatty acid")),
    row("CHEBI:36328", "HODE", 18, 2, ("hydroxy",), "straight", within=("olefinic fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid", "hydroxy monocarboxylic acid")),
    row("CHEBI:72804", "HOTrE", 18, 3, ("hydroxy",), "straight", within=("hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:72848", "HEDE", 20, 2, ("hydroxy",), "straight", within=("hydroxy fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:72793", "HETrE", 20, 3, ("hydroxy",), "straight", within=("hydroxy polyunsaturated fatty acid", "trienoic fatty acid", "long-chain fatty acid")),
    row("CHEBI:36275", "HETE", 20, 4, ("hydroxy",), "straight", within=("hydroxy polyunsaturated fatty acid", "olefinic fatty acid", "long-chain fatty acid")),
    row("CHEBI:72799", "HEPE", 20, 5, ("hydroxy",), "straight", within=("hydroxy polyunsaturated fatty acid", "olefinic fatty acid", "long-chain fatty acid")),
    row("CHEBI:134651", "hydroxydocosapentaenoic acid", 22, 5, ("hydroxy",), "straight", within=("docosanoid", "hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:131861", "HODE(1-)", 18, 2, ("hydroxy",), "straight", within=("hydroxy fatty acid anion", "long-chain fatty acid anion", "unsaturated fatty acid anion")),
    row("CHEBI:131858", "HETE anion", 20, 4, ("hydroxy",), "straight", within=("hydroxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:131874", "HEPE(1-)", 20, 5, ("hydroxy",), "straight", within="hydroxy polyunsaturated fatty acid anion"),
    row("CHEBI:133654", "hydroxydocosapentaenoate", 22, 5, ("hydroxy",), "straight", within=("docosanoid anion", "hydroxy polyunsaturated fatty acid anion")),
    row("CHEBI:131867", "hydroxydocosahexaenoate", 22, 6, ("hydroxy",), "straight", within=("docosanoid anion", "hydroxy polyunsaturated fatty acid anion")),
    row("CHEBI:25798", "oxopentanoates", 5, 0, ("oxo",), "straight", within="oxo fatty acid anion"),
    row("CHEBI:25799", "oxopentanoic acid", 5, 0, ("oxo",), "straight", within="oxo fatty acid"),
    row("CHEBI:72812", "oxooctadecadienoic acid", 18, 2, ("oxo",), "straight", within=("oxo fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:134542", "oxodocosahexaenoic acid", 22, 6, ("oxo",), "straight", within=("oxo fatty acid", "docosanoid", "polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:133526", "oxodocosahexaenoate", 22, 6, ("oxo",), "straight", within=("oxo fatty acid anion", "docosanoid anion", "polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:131865", "EET(1-)", 20, 3, without_halogen(one("epoxy")), "straight", within=("epoxy fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:131875", "hydroperoxyicosatrienoate", 20, 3, one("hydroperoxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:59720", "HPETE anion", 20, 4, one("hydroperoxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:72790", "hydroxydocosahexaenoic acid", 22, 6, one("hydroxy"), "straight", within=("docosanoid", "hydroxy polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:133558", "hydroperoxyoctadecatrienoate", 18, 3, some("hydroperoxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:157771", "hydroperoxydocosapentaenoate", 22, 5, some("hydroperoxy"), "straight", within=("hydroperoxy polyunsaturated fatty acid anion", "docosanoid anion")),
    row("CHEBI:133539", "hydroxyicosatrienoate", 20, 3, some("hydroxy"), "straight", within=("hydroxy polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:61704", "oxoicosatetraenoic acid", 20, 4, some("oxo"), "straight", within=("oxo fatty acid", "olefinic fatty acid", "polyunsaturated fatty acid", "long-chain fatty acid")),
    row("CHEBI:131859", "oxo-ETE anion", 20, 4, some("oxo"), "straight", within=("oxo fatty acid anion", "polyunsaturated fatty acid anion", "long-chain fatty acid anion")),
    row("CHEBI:62938", "hepoxilin anion", 20, 3, ("epoxy", "hydroxy"), "straight", within=("long-chain fatty acid anion", "straight-chain fatty acid anion")),
    row("CHEBI:134615", "hydroperoxyoctadecatrienoic acid", 18, 3, ("hydroperoxy",), "straight", within=("hydroperoxy polyunsaturated fatty acid", "trienoic fatty acid", "long-chain fatty acid")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.ACID)
