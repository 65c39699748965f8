"""Terpenoids by their carbon skeleton, and terpenes by that and their number of double bonds."""

from collections import defaultdict
from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.terpenoids.frames import Frame, carbon_frames, frames_of
from molkind.chem.wording import counted, with_article

# Each skeleton as one or more SMILES, after the number of carbons that it may have in addition.
SKELETONS: dict[str, tuple[int, *tuple[str, ...]]] = {
    "p-menthane": (0, "CC1CCC(C(C)C)CC1"),
    "bornane": (1, "CC1(C)C2CCC1(C)CC2"),
    "fenchane": (0, "CC1(C)C2CCC(C)(C2)C1"),
    "pinane": (0, "CC1CCC2CC1C2(C)C"),
    "thujane": (0, "CC1CCC2(C(C)C)CC12"),
    "farnesane": (0, "CCC(C)CCCC(C)CCCC(C)C"),
    "homofarnesane": (0, "CCC(C)CCCC(C)CCCC(C)CC", "CCC(C)CCCC(CC)CCCC(C)CC", "CCC(CC)CCCC(CC)CCCC(C)CC"),
    "germacrane": (0, "CC1CCCC(C)CCC(C(C)C)CC1"),
    "humulane": (0, "CC1CCCC(C)CCC(C)(C)CCC1"),
    "cadinane": (0, "CC1CCC2C(C)CCC(C(C)C)C2C1"),
    "eremophilane": (0, "CC1CCCC2CCC(C(C)C)CC12C"),
    "eudesmane": (0, "CC1CCCC2(C)CCC(C(C)C)CC12"),
    "dihydroagarofuran": (1, "CC1CCCC2(C)CCC3CC12OC3(C)C"),
    "guaiane": (0, "CC1CCC(C(C)C)CC2C(C)CCC12"),
    "pseudoguaiane": (0, "CC1CCC(C(C)C)CC2(C)CCCC12"),
    "himachalane": (0, "CC1CCC2C(C)CCCC(C)(C)C2C1"),
    "cedrane": (1, "CC1CCC2C(C)(C)C3CC12CCC3C"),
    "trichothecane": (0, "CC1CCC2(C)C(C1)OC1CCC2(C)C1C"),
    "cembrane": (1, "CC1CCCC(C)CCC(C(C)C)CCC(C)CCC1"),
    "labdane": (0, "CCC(C)CCC1C(C)CCC2C(C)(C)CCCC12C"),
    "abietane": (0, "CC(C)C1CCC2C(CCC3C(C)(C)CCCC23C)C1"),
    "pimarane": (0, "CCC1(C)CCC2C(CCC3C(C)(C)CCCC23C)C1"),
    "lathyrane": (0, "CC1CC2CC(C)CCC3C(C)(C)C3CC(C)CC2C1"),
    "taxane": (1, "CC1CCC2CC3C(C)CCCC3(C)CCC1C2(C)C", "CC1CCC2(C(C)C)CC3C(C)CCCC3(C)CCC12"),
    "kaurane": (0, "CC1CC23CCC4C(C)(C)CCCC4(C)C2CCC1C3", "CC1CC23CC1CCC2C14CCCC(C)(C)C1CC3C4"),
    "gibberellane": (2, "CC1CC23CC1CCC2C1(C)CCCC(C)(C)C1C3C"),
    "20-norgibberellane": (2, "CC1CC23CC1CCC2C1CCCC(C)(C)C1C3C"),
    "scalarane": (3, "CC1(C)CCCC2(C)C1CCC1(C)C2CCC2(C)CC(C)CCC12"),
    "hopane": (12, "C1CC2C(C)(C1)C1CCC3C4(C)CCCC(C)(C)C4CCC3(C)C1(C)CC2"),
}  # fmt: skip
# What a skeleton bears: a hydrocarbon's number of double bonds, or one of these.
LACTONE = "a lactone ring"
GROUPS = "other groups"
ARENE = "an aromatic ring or a triple bond"
FUNCTIONALISED = {LACTONE, GROUPS}

BY_SIZE = defaultdict(list)
for name, (extra, *forms) in SKELETONS.items():
    for smiles in forms:
        for added in range(extra + 1):
            BY_SIZE[smiles.count("C") + added].append((name, smiles, extra))


def describe(name: str, bearing: int | str) -> str:
    found = f"{with_article(name)} carbon skeleton"
    if isinstance(bearing, int):
        return f"{found} with {counted(bearing, 'double bond')} and no heteroatom"
    return found if bearing == GROUPS else f"{found} with {bearing}"


def bearing_of(frame: Frame) -> int | str:
    molecule = frame.molecule
    if molecule.has("[!#6;!#1]"):
        return LACTONE if frame.count("[#6;R](=O)@[#8;R]") else GROUPS
    return ARENE if molecule.has("[a,$(*#*)]") else len(molecule.matches("C=C"))


@series(exact=True, scope="contains", screen="[#6](~[#6])(~[#6])~[#6]", rows=[
    # Monoterpenes
    row("CHEBI:50073", "p-menthadiene", "p-menthane", 2, scope="is"),
    row("CHEBI:22912", "bornane monoterpenoid", "bornane", ANY),
    row("CHEBI:36739", "fenchane monoterpenoid", "fenchane", ANY),
    row("CHEBI:17187", "pinene", "pinane", 1, scope="is"),
    row("CHEBI:50041", "thujane monoterpenoid", "thujane", ANY),
    row("CHEBI:50030", "thujene", "thujane", 1, scope="is"),
    # Sesquiterpenes
    row("CHEBI:36757", "farnesane sesquiterpenoid", {"farnesane", "homofarnesane"}, ANY),
    row("CHEBI:39237", "farnesene", "farnesane", 4, scope="is"),
    row("CHEBI:68588", "germacrane sesquiterpenoid", "germacrane", FUNCTIONALISED),
    row("CHEBI:73011", "germacranolide", "germacrane", LACTONE),
    row("CHEBI:36743", "germacrene", "germacrane", 3, scope="is"),
    row("CHEBI:49289", "humulene", "humulane", 3, scope="is"),
    row("CHEBI:22976", "cadinene", "cadinane", range(1, 8), scope="is"),
    row("CHEBI:36753", "eremophilane sesquiterpenoid", "eremophilane", ANY),
    row("CHEBI:62508", "eudesmane sesquiterpenoid", "eudesmane", ANY),
    row("CHEBI:49272", "selinene", "eudesmane", 2, scope="is"),
    row("CHEBI:71548", "dihydroagarofuran sesquiterpenoid", "dihydroagarofuran", ANY),
    row("CHEBI:36744", "guaiane sesquiterpenoid", "guaiane", ANY),
    row("CHEBI:76704", "pseudoguaianolide", "pseudoguaiane", LACTONE),
    row("CHEBI:49209", "himachalene", "himachalane", 2, scope="is"),
    row("CHEBI:36745", "cedrane sesquiterpenoid", "cedrane", ANY, within=("carbotricyclic compound", "organic molecular entity")),
    row("CHEBI:55517", "trichothecene", "trichothecane", ANY, exact=False),
    # Diterpenes
    row("CHEBI:60687", "cembrane diterpenoid", "cembrane", ANY),
    row("CHEBI:36770", "labdane diterpenoid", "labdane", ANY),
    row("CHEBI:36762", "abietane diterpenoid", "abietane", ANY, exact=False),
    row("CHEBI:50072", "abietadiene", "abietane", 2, scope="is"),
    row("CHEBI:50062", "pimaradiene", "pimarane", 2, scope="is"),
    row("CHEBI:85247", "lathyrane diterpenoid", "lathyrane", ANY),
    row("CHEBI:50367", "taxane diterpenoid", "taxane", ANY),
    row("CHEBI:53666", "kaurane diterpenoid", "kaurane", ANY),
    row("CHEBI:24250", "gibberellin", {"gibberellane", "20-norgibberellane"}, ANY),
    row("CHEBI:20859", "C20-gibberellin", "gibberellane", ANY),
    # Larger terpenes
    row("CHEBI:59370", "scalarane sesterterpenoid", "scalarane", ANY),
    row("CHEBI:51963", "hopanoid", "hopane", ANY),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for size in {
        frame.carbons
        for frame in carbon_frames(molecule)
        if frame.carbons > 9 and frame.branches > 1
    }:
        for name, smiles, extra in BY_SIZE.get(size, ()):
            for frame in frames_of(molecule, smiles, extra=extra):
                yield Fact(describe, (name, bearing_of(frame)), frame.atoms)
    yield no("has no carbon skeleton that is that of a named terpene")
