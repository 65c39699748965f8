"""Heterocyclic skeletons of two or three rings, by the groups that stand on them."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, perception, row, series
from molkind.chem.rings.core_traits import benzene_rings, is_free
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import Search, skeleton
from molkind.chem.rings.substituents import Substituent, bears


def is_unreduced(core: Core) -> bool:
    return core.molecule.anchors("[CX4&!H0,NX4]").isdisjoint(core.atoms)


INDOLE = perception(lambda molecule: skeleton(molecule, "indole").unfused().unsaturated())
AROMATIC_INDOLE = perception(lambda molecule: INDOLE(molecule).aromatic())
BENZO_INDOLE = perception(
    lambda molecule: INDOLE(molecule).pick(benzene_rings, "its carbon ring is not aromatic")
)
ISOBENZOFURAN = perception(
    lambda molecule: skeleton(molecule, "2-benzofuran").unfused().partly_aromatic()
)
PURINE = perception(
    lambda molecule: (
        skeleton(molecule, "purine").unsaturated().pick(is_free, "only within a larger ring system")
    )
)
UNREDUCED_PURINE = perception(
    lambda molecule: PURINE(molecule).pick(is_unreduced, "it is hydrogenated")
)
QUINOLINE = perception(lambda molecule: skeleton(molecule, "quinoline").partly_aromatic().unfused())
UNREDUCED_QUINOLINE = perception(
    lambda molecule: QUINOLINE(molecule).pick(is_unreduced, "it is hydrogenated")
)
ISOQUINOLINE = perception(lambda molecule: skeleton(molecule, "isoquinoline").partly_aromatic())
PTERIDINE = perception(lambda molecule: skeleton(molecule, "pteridine"))
PTERIN = perception(
    lambda molecule: (
        PTERIDINE(molecule)
        .bearing("amino or imino group", "[#7]", at=2)
        .bearing("oxo or hydroxy group", "[OX1,OX2H1]", at=4)
    )
)
CHROMANE = perception(lambda molecule: skeleton(molecule, "chromane", "O1CCCc2ccccc12", drawn=True))
BENZODIAZEPINE = perception(
    lambda molecule: (
        skeleton(molecule, "1,4-benzodiazepine")
        .unfused()
        .pick(benzene_rings, "its carbon ring is not aromatic")
    )
)
ACRIDINE = perception(lambda molecule: skeleton(molecule, "acridine").partly_aromatic().unfused())
XANTHENE = perception(lambda molecule: skeleton(molecule, "xanthene").partly_aromatic())
DIBENZOFURAN = perception(lambda molecule: skeleton(molecule, "dibenzofuran").unfused().aromatic())
DIBENZODIOXINE = perception(
    lambda molecule: skeleton(molecule, "dibenzodioxine").partly_aromatic().unfused()
)
BENZOPTERIDINE = perception(lambda molecule: skeleton(molecule, "benzo[g]pteridine"))
BORADIAZAINDACENE = perception(lambda molecule: skeleton(molecule, "4-bora-3a,4a-diaza-s-indacene"))
# On a purine, acylated nitrogen counts as well.
ANY_AMINO = "[NX3+0;!$(N~[#7])]"
ESTER_ON_CHAIN = (
    "[$(C(=O)O[#6]),$([CX4]C(=O)O[#6]),$([#6][#6]C(=O)O[#6]),$([#6][#6][#6]C(=O)O[#6])]"
)


@series(exact=True, scope="contains", rows=[
    # Indoles
    row("CHEBI:52507", "haloindole", INDOLE, bears("halo"), within="indoles"),
    row("CHEBI:52508", "chloroindole", AROMATIC_INDOLE, bears("chloro"), within="haloindole"),
    row("CHEBI:52514", "bromoindole", INDOLE, bears("bromo"), within="haloindole"),
    row("CHEBI:84729", "hydroxyindoles", BENZO_INDOLE, bears("hydroxy"), within=("indoles", "organic hydroxy compound")),
    row("CHEBI:24829", "indolones", INDOLE, bears("oxo"), within="indoles"),
    row("CHEBI:38459", "oxindoles", INDOLE, bears("oxo", at=2), within=("indolones", "lactam")),
    row("CHEBI:24793", "indoledione", INDOLE, bears("oxo", times=2), within="indolones"),
    row("CHEBI:48559", "phenylindole", AROMATIC_INDOLE, bears("phenyl"), within="indoles"),
    row("CHEBI:27162", "tryptamines", AROMATIC_INDOLE, bears("2-aminoethyl", "[CX4][CX4;!$(CC=O)][#7]", at=3), within="indoles"),
    row("CHEBI:134175", "N-acylserotonin", AROMATIC_INDOLE, bears("hydroxy", at=5), bears("2-(acylamino)ethyl", "[CH2][CH2][NH]C=O", at=3), within=("hydroxyindoles", "fatty amide")),
    row("CHEBI:24823", "indoleacetaldehyde", AROMATIC_INDOLE, bears("formylmethyl", "[CX4][CH]=O"), within=("indoles", "aldehyde")),
    row("CHEBI:38610", "indolecarboxylic acid", INDOLE, bears("carboxy"), within=("indoles", "monocarboxylic acid")),
    row("CHEBI:24803", "indole-3-acetic acids", INDOLE, bears("carboxymethyl", "[C;X4,$(C=O)]C(=O)[OH]", at=3), within="indolyl carboxylic acid"),
    row("CHEBI:46921", "indolecarboxamide", INDOLE, bears("carboxamide", "[CX3;!R](=O)[NX3]"), within="indoles"),
    row("CHEBI:46939", "indolyl carboxylate ester", INDOLE, bears("ester or ester-bearing", ESTER_ON_CHAIN), within="indoles"),
    row("CHEBI:79025", "1H-indole-3-carboxylate ester", AROMATIC_INDOLE, bears("carboxylic ester", at=3), within="indolyl carboxylate ester"),
    # Benzimidazoles, benzofurans and purines
    row("CHEBI:55372", "isobenzofuranone", ISOBENZOFURAN, bears("oxo"), within="2-benzofurans"),
    row("CHEBI:22527", "aminopurine", PURINE, bears("amino", ANY_AMINO, on="[#6]"), within="purines"),
    row("CHEBI:20706", "6-aminopurines", UNREDUCED_PURINE, bears("amino", ANY_AMINO, at=6), within="aminopurine"),
    # Quinolines
    row("CHEBI:36709", "aminoquinoline", UNREDUCED_QUINOLINE, bears("amino", on="[#6]"), within=("quinolines", "aromatic amine")),
    row("CHEBI:38774", "hydroxyquinoline", QUINOLINE, bears("hydroxy"), within="quinolines"),
    row("CHEBI:38775", "monohydroxyquinoline", QUINOLINE, bears("hydroxy", times=1), bears("aromatic hydroxy", "[OX2H1;$(Oc)]"), within="hydroxyquinoline"),
    row("CHEBI:26512", "quinolinemonocarboxylic acid", QUINOLINE, bears("carboxy", on="c", times=1), within=("aromatic carboxylic acid", "quinolines")),
    row("CHEBI:24923", "isoquinolinol", ISOQUINOLINE, bears("hydroxy"), within="isoquinolines"),
    # Pterins and flavins
    row("CHEBI:26375", "pterins", PTERIN, within="pteridines"),
    row("CHEBI:22881", "biopterins", PTERIN, bears("1,2-dioxygenated propyl", "C(~[OX1,OX2])C(~[OX1,OX2])[CX4;H3,$([CH2]O)]"), within="pterins"),
    row("CHEBI:25500", "neopterins", PTERIN, bears("1,2,3-trioxygenated propyl", "[CX4]([OX2])[CX4]([OX2])[CH2][OX2]"), within="pterins"),
    row("CHEBI:30527", "flavin", BENZOPTERIDINE, bears("oxo or hydroxy", "[OX1,OX2H1]", at=(2, 4)), bears("carbon", "[#6]", at=(7, 10)), bears("methyl or replacing", "[#6,#7,#8]", at=8), within="benzopteridine"),
    # Chromanes and chromenes
    row("CHEBI:23229", "chromanol", CHROMANE, bears("hydroxy"), within="chromanes"),
    # Others
    row("CHEBI:35500", "1,4-benzodiazepinone", BENZODIAZEPINE, bears("oxo"), within="benzodiazepine"),
    row("CHEBI:51803", "aminoacridines", ACRIDINE, bears("amino"), within="acridines"),
    row("CHEBI:51149", "xanthones", XANTHENE, bears("oxo", at=9), within="xanthenes"),
    row("CHEBI:37929", "xanthene dye", XANTHENE, bears("oxygen or nitrogen", "[#7,#8]", at=(3, 6)), bears("carbon", "[#6]", at=9), exact=False, within="xanthenes"),
    row("CHEBI:134046", "polychlorinated dibenzofuran", DIBENZOFURAN, bears("chloro", times=2, or_more=True), within="dibenzofurans"),
    row("CHEBI:36682", "polychlorinated dibenzodioxine", DIBENZODIOXINE, bears("chloro", times=2, or_more=True), within="dibenzodioxine"),
    row("CHEBI:51108", "BODIPY compound", BORADIAZAINDACENE, bears("fluoro", on="[#5]", times=2), within="4-bora-3a,4a-diaza-s-indacene"),
    row("CHEBI:38001", "2,6-diaminopurines", UNREDUCED_PURINE, bears("amino", ANY_AMINO, at=(2, 6)), within="aminopurine"),
    row("CHEBI:20702", "2-aminopurines", UNREDUCED_PURINE, bears("amino", ANY_AMINO, at=2), within="aminopurine"),
    row("CHEBI:26507", "dihydroxyquinoline", UNREDUCED_QUINOLINE, bears("hydroxy", times=2), bears("aromatic hydroxy", "[OX2H1;$(Oc)]"), within="hydroxyquinoline"),
])  # fmt: skip
def classify(
    molecule: Molecule, skeletons: Callable[[Molecule], Search], *groups: Substituent
) -> Verdict:
    return skeletons(molecule).bearing_all(*groups).decide()
