"""Families named after two components that are ortho-fused, on whichever bond."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.naming import isomers
from molkind.chem.rings.parts import describe_part, ring_fusions
from molkind.chem.rings.traits import (
    AROMATIC,
    PARTLY_AROMATIC,
    UNFUSED,
    WITH_BENZENE_RING,
    Setting,
    State,
)
from molkind.chem.wording import listed

BENZODIAZEPINE = {"1,4-benzodiazepine", "1,5-benzodiazepine", "2,3-benzodiazepine"}
DIAZEPINE = isomers(7, "N", "N")
DIOXINE = isomers(6, "O", "O")
OXAZINE = isomers(6, "O", "N")
OXAZOLE = isomers(5, "O", "N")
THIADIAZOLE = isomers(5, "S", "N", "N")
THIAZINE = isomers(6, "S", "N")
THIAZOLE = isomers(5, "S", "N")
TRIAZINE = isomers(6, "N", "N", "N")
TRIAZOLE = isomers(5, "N", "N", "N")


def describe(first: str, second: str, state: State, setting: Setting) -> str:
    return describe_part(f"fused system of {listed(sorted((first, second)))}", state, setting)


@series(exact=True, scope="contains", within="organic heteropolycyclic compound", rows=[
    # Benzene and a heterocycle
    row("CHEBI:38298", "benzodioxoles", "benzene", isomers(5, "O", "O"), ANY, UNFUSED),
    row("CHEBI:38086", "benzoxathiole", "benzene", isomers(5, "O", "S"), ANY, UNFUSED),
    row("CHEBI:46700", "benzoxazole", "benzene", OXAZOLE, ANY, UNFUSED),
    row("CHEBI:37947", "benzothiazoles", "benzene", THIAZOLE, ANY, UNFUSED),
    row("CHEBI:46829", "benzoxadiazole", "benzene", isomers(5, "O", "N", "N"), ANY, UNFUSED),
    row("CHEBI:48864", "benzothiadiazole", "benzene", THIADIAZOLE, ANY, UNFUSED),
    row("CHEBI:64096", "benzodioxine", "benzene", DIOXINE, ANY, UNFUSED),
    row("CHEBI:46969", "benzoxazine", "benzene", OXAZINE, ANY, UNFUSED),
    row("CHEBI:51361", "benzotriazines", "benzene", TRIAZINE, ANY, ANY),
    row("CHEBI:50265", "benzothiadiazine", "benzene", isomers(6, "S", "N", "N"), ANY, ANY),
    row("CHEBI:35676", "benzazepine", "benzene", "azepine", ANY, ANY),
    row("CHEBI:22720", "benzodiazepine", "benzene", DIAZEPINE, ANY, ANY),
    row("CHEBI:48684", "benzothiazepine", "benzene", isomers(7, "S", "N"), ANY, UNFUSED),
    row("CHEBI:88319", "benzoxazocine", "benzene", isomers(8, "O", "N"), ANY, UNFUSED),
    row("CHEBI:47783", "cyclopentafuran", "cyclopentane", "furan", ANY, UNFUSED),
    # Another carbocycle and a heterocycle
    row("CHEBI:38606", "cyclopentapyran", "cyclopentane", "pyran", ANY, UNFUSED),
    row("CHEBI:38296", "cyclopentapyrrole", "cyclopentane", "pyrrole", ANY, UNFUSED),
    row("CHEBI:37940", "cyclopentapyridine", "cyclopentane", "pyridine", ANY, UNFUSED),
    row("CHEBI:39435", "cycloheptafuran", "cycloheptane", "furan", ANY, ANY),
    # Furo and pyrano
    row("CHEBI:47790", "furofuran", "furan", "furan", ANY, UNFUSED),
    row("CHEBI:74927", "furopyran", "furan", "pyran", ANY, ANY),
    row("CHEBI:38197", "furopyridine", "furan", "pyridine", ANY, UNFUSED),
    row("CHEBI:46910", "furopyrimidine", "furan", "pyrimidine", ANY, UNFUSED),
    row("CHEBI:131900", "pyranopyran", "pyran", "pyran", ANY, UNFUSED, within=("organic heterobicyclic compound", "organic oxo compound")),
    row("CHEBI:133874", "pyranopyrrole", "pyran", "pyrrole", ANY, UNFUSED),
    row("CHEBI:131903", "pyranopyrazole", "pyran", "pyrazole", ANY, UNFUSED),
    row("CHEBI:38192", "pyranopyridine", "pyran", "pyridine", ANY, ANY),
    row("CHEBI:48653", "thienothiophene", "thiophene", "thiophene", ANY, UNFUSED),
    # Thieno and other sulfur rings
    row("CHEBI:47029", "thienoimidazole", "thiophene", "imidazole", ANY, UNFUSED),
    row("CHEBI:37942", "thienopyridine", "thiophene", "pyridine", ANY, ANY),
    row("CHEBI:143212", "thienopyrimidine", "thiophene", "pyrimidine", AROMATIC, UNFUSED),
    row("CHEBI:46977", "thienothiazine", "thiophene", THIAZINE, ANY, UNFUSED),
    row("CHEBI:62886", "thiopyranopyrimidine", "thiopyran", "pyrimidine", ANY, UNFUSED),
    row("CHEBI:156508", "dithiolopyrrole", isomers(5, "S", "S"), "pyrrole", ANY, UNFUSED),
    row("CHEBI:46956", "thiazolopyridine", THIAZOLE, "pyridine", ANY, UNFUSED),
    row("CHEBI:64196", "thiazolopyrimidine", THIAZOLE, "pyrimidine", ANY, UNFUSED),
    row("CHEBI:48874", "thiadiazolopyridazine", THIADIAZOLE, "pyridazine", ANY, UNFUSED),
    row("CHEBI:46866", "pyrrolopyrazole", "pyrrole", "pyrazole", ANY, UNFUSED),
    # Pyrrolo
    row("CHEBI:48337", "pyrrolopyrazine", "pyrrole", "pyrazine", ANY, UNFUSED),
    row("CHEBI:38670", "pyrrolopyrimidine", "pyrrole", "pyrimidine", ANY, UNFUSED),
    row("CHEBI:88341", "pyrrolotriazine", "pyrrole", TRIAZINE, ANY, UNFUSED),
    row("CHEBI:192493", "imidazopyrazole", "imidazole", "pyrazole", ANY, UNFUSED),
    row("CHEBI:48909", "imidazothiazole", "imidazole", THIAZOLE, ANY, UNFUSED),
    # Imidazo
    row("CHEBI:46908", "imidazopyridine", "imidazole", "pyridine", ANY, UNFUSED),
    row("CHEBI:37847", "imidazopyrazine", "imidazole", "pyrazine", ANY, UNFUSED),
    row("CHEBI:48382", "imidazopyridazine", "imidazole", "pyridazine", ANY, UNFUSED),
    row("CHEBI:35875", "imidazopyrimidine", "imidazole", "pyrimidine", ANY, ANY),
    row("CHEBI:48896", "imidazooxazine", "imidazole", OXAZINE, ANY, UNFUSED),
    row("CHEBI:46906", "imidazotriazine", "imidazole", TRIAZINE, ANY, UNFUSED),
    row("CHEBI:72565", "imidazotetrazine", "imidazole", isomers(6, "N", "N", "N", "N"), ANY, UNFUSED),
    row("CHEBI:39305", "imidazodiazepine", "imidazole", DIAZEPINE, ANY, UNFUSED),
    row("CHEBI:62826", "pyrazolopyrazole", "pyrazole", "pyrazole", ANY, UNFUSED),
    row("CHEBI:50752", "pyrazolotriazole", "pyrazole", TRIAZOLE, ANY, UNFUSED),
    # Pyrazolo, oxazolo and triazolo
    row("CHEBI:46699", "pyrazolopyridine", "pyrazole", "pyridine", ANY, UNFUSED),
    row("CHEBI:48383", "pyrazolopyridazine", "pyrazole", "pyridazine", ANY, UNFUSED),
    row("CHEBI:38669", "pyrazolopyrimidine", "pyrazole", "pyrimidine", ANY, UNFUSED),
    row("CHEBI:38765", "oxazolopyridine", OXAZOLE, "pyridine", ANY, UNFUSED),
    row("CHEBI:140920", "triazolothiadiazole", TRIAZOLE, THIADIAZOLE, ANY, UNFUSED),
    row("CHEBI:46746", "triazolopyridine", TRIAZOLE, "pyridine", ANY, ANY),
    row("CHEBI:48277", "triazolopyrazine", TRIAZOLE, "pyrazine", ANY, UNFUSED),
    row("CHEBI:48384", "triazolopyridazine", TRIAZOLE, "pyridazine", ANY, UNFUSED),
    row("CHEBI:48435", "triazolopyrimidines", TRIAZOLE, "pyrimidine", ANY, ANY),
    # Two rings of six or more atoms
    row("CHEBI:38932", "pyridopyrimidine", "pyridine", "pyrimidine", ANY, UNFUSED),
    row("CHEBI:48514", "pyrimidopyrimidine", "pyrimidine", "pyrimidine", ANY, UNFUSED),
    row("CHEBI:90614", "pyrimidopyridazine", "pyrimidine", "pyridazine", ANY, UNFUSED),
    row("CHEBI:131697", "pyrimidotriazine", "pyrimidine", TRIAZINE, ANY, UNFUSED),
    row("CHEBI:39306", "pyrimidodiazepine", "pyrimidine", DIAZEPINE, ANY, ANY),
    # A ring on naphthalene, chromene or xanthene
    row("CHEBI:86027", "naphthopyran", "naphthalene", "pyran", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:48903", "naphthothiazole", "naphthalene", THIAZOLE, PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:39432", "furochromene", "chromene", "furan", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:74632", "pyranochromane", "chromene", "pyran", PARTLY_AROMATIC, UNFUSED, within=("cyclic ether", "organic heterotricyclic compound")),
    row("CHEBI:72333", "imidazochromene", "chromene", "imidazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:64515", "pyranoxanthene", "xanthene", "pyran", PARTLY_AROMATIC, UNFUSED),
    # A ring on indole, benzimidazole, benzothiazole or purine
    row("CHEBI:64547", "imidazoindole", "indole", "imidazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:145700", "pyranoindole", "indole", "pyran", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:142677", "triazinoindole", "indole", TRIAZINE, PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:176507", "pyridobenzimidazole", "benzimidazole", "pyridine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:48908", "triazolobenzothiazole", "1,3-benzothiazole", TRIAZOLE, PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:39441", "benzothienopyrimidine", "1-benzothiophene", "pyrimidine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:136861", "pyrrolopurine", "purine", "pyrrole", ANY, UNFUSED),
    row("CHEBI:39202", "imidazopurine", "purine", "imidazole", ANY, UNFUSED),
    row("CHEBI:84586", "furoquinoline", "quinoline", "furan", PARTLY_AROMATIC, UNFUSED),
    # A ring on quinoline and its kin
    row("CHEBI:38776", "imidazoquinoline", "quinoline", "imidazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:74147", "pyrazoloquinoline", "quinoline", "pyrazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:59535", "pyrimidoquinolines", "quinoline", "pyrimidine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:61692", "pyridoisoquinoline", "isoquinoline", "pyridine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:64027", "benzoquinolizine", "quinolizine", "benzene", ANY, UNFUSED),
    row("CHEBI:47975", "imidazoquinazoline", "quinazoline", "imidazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:64548", "pyrazinoquinazoline", "quinazoline", "pyrazine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:76605", "imidazoquinoxaline", "quinoxaline", "imidazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:38919", "dithioloquinoxaline", "quinoxaline", isomers(5, "S", "S"), PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:60482", "triazolophthalazine", "phthalazine", TRIAZOLE, PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:63169", "pyranopterin", "pteridine", "pyran", ANY, ANY),
    row("CHEBI:39252", "pyridophenoxazine", "phenoxazine", "pyridine", PARTLY_AROMATIC, UNFUSED),
    # A ring on benzodiazepine
    row("CHEBI:131437", "pyrrolobenzodiazepine", BENZODIAZEPINE, "pyrrole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:142118", "imidazobenzodiazepine", BENZODIAZEPINE, "imidazole", WITH_BENZENE_RING, ANY),
    row("CHEBI:35502", "oxazolobenzodiazepine", BENZODIAZEPINE, OXAZOLE, WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:35501", "triazolobenzodiazepine", BENZODIAZEPINE, TRIAZOLE, WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:71329", "pyridobenzodiazepine", BENZODIAZEPINE, "pyridine", WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:60326", "pyrimidobenzodiazepine", BENZODIAZEPINE, "pyrimidine", WITH_BENZENE_RING, UNFUSED),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for part in ring_fusions(molecule):
        yield Fact(describe, (*part.names, part.state, part.setting), part.atoms)
    yield no("has no heterocycle that shares just one bond with another small ring")
