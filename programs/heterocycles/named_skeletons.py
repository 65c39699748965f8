"""Families named after a heterocyclic skeleton of two or more rings."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.parts import describe_part, named_skeletons
from molkind.chem.rings.traits import (
    FREE,
    OUTSIDE_NAMED_UNITS,
    PARTLY_AROMATIC,
    UNFUSED,
    UNSATURATED,
    WITH_BENZENE_RING,
    Setting,
    State,
)

CARBOLINES = {"alpha-carboline", "beta-carboline", "gamma-carboline", "delta-carboline"}


def describe(name: str, state: State, setting: Setting) -> str:
    return describe_part(f"{name} skeleton", state, setting)


@series(exact=True, scope="contains", within="organic heteropolycyclic compound", rows=[
    # Two rings, one of five atoms
    row("CHEBI:38485", "indolizines", "indolizine", ANY, ANY),
    row("CHEBI:38522", "pyrrolizines", "pyrrolizine", ANY, ANY),
    row("CHEBI:38769", "indazoles", "indazole", WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:48912", "benzotriazoles", "benzotriazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:26401", "purines", "purine", UNSATURATED, FREE),
    row("CHEBI:38831", "2-benzofurans", "2-benzofuran", ANY, UNFUSED),
    row("CHEBI:38767", "benzothiophenes", {"1-benzothiophene", "2-benzothiophene"}, PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:38836", "1-benzothiophenes", "1-benzothiophene", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:51548", "1,3-benzoxazoles", "1,3-benzoxazole", WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:51549", "benzisoxazole", {"1,2-benzoxazole", "2,1-benzoxazole"}, WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:51545", "1,2-benzoxazoles", "1,2-benzoxazole", WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:51546", "2,1-benzoxazoles", "2,1-benzoxazole", WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:55505", "1,2-benzisothiazole", "1,2-benzothiazole", WITH_BENZENE_RING, UNFUSED),
    row("CHEBI:38087", "2,1-benzoxathiole", "2,1-benzoxathiole", WITH_BENZENE_RING, UNFUSED),
    # Two rings of six atoms
    row("CHEBI:50747", "thiochromane", "thiochromene", PARTLY_AROMATIC, OUTSIDE_NAMED_UNITS),
    row("CHEBI:38530", "quinazolines", "quinazoline", PARTLY_AROMATIC, ANY),
    row("CHEBI:38770", "cinnolines", "cinnoline", PARTLY_AROMATIC, ANY),
    row("CHEBI:38768", "phthalazines", "phthalazine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:73540", "1,5-naphthyridine derivative", "1,5-naphthyridine", PARTLY_AROMATIC, ANY, within="naphthyridine derivative"),
    row("CHEBI:73537", "1,8-naphthyridine derivative", "1,8-naphthyridine", PARTLY_AROMATIC, ANY, within="naphthyridine derivative"),
    row("CHEBI:26373", "pteridines", "pteridine", UNSATURATED, ANY),
    row("CHEBI:38063", "quinolizines", "quinolizine", ANY, ANY),
    # Three rings
    row("CHEBI:39205", "dibenzopyrrole", "carbazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:48513", "carbazoles", "carbazole", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:48888", "pyridoindole", CARBOLINES | {"pyrido[1,2-a]indole"}, PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:60834", "beta-carbolines", "beta-carboline", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:38922", "dibenzofurans", "dibenzofuran", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:23684", "dibenzothiophenes", "dibenzothiophene", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:39206", "dibenzopyridine", {"acridine", "phenanthridine"}, PARTLY_AROMATIC, ANY),
    row("CHEBI:22213", "acridines", "acridine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:51245", "phenanthridines", "phenanthridine", PARTLY_AROMATIC, ANY),
    row("CHEBI:39203", "dibenzopyran", {"xanthene", "benzo[c]chromene"}, PARTLY_AROMATIC, ANY),
    row("CHEBI:38835", "xanthenes", "xanthene", PARTLY_AROMATIC, ANY),
    row("CHEBI:39201", "phenazines", "phenazine", UNSATURATED, UNFUSED),
    row("CHEBI:25970", "phenoxazine", "phenoxazine", PARTLY_AROMATIC, ANY),
    row("CHEBI:38093", "phenothiazines", "phenothiazine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:23825", "dibenzodioxine", "dibenzodioxine", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:64513", "thianthrenes", "thianthrene", PARTLY_AROMATIC, UNFUSED),
    row("CHEBI:38925", "benzopteridine", "benzo[g]pteridine", PARTLY_AROMATIC, ANY),
    row("CHEBI:39204", "perimidines", "perimidine", UNSATURATED, UNFUSED),
    row("CHEBI:39193", "heptaazaphenalene", "heptaazaphenalene", ANY, UNFUSED),
    row("CHEBI:51109", "4-bora-3a,4a-diaza-s-indacene", "4-bora-3a,4a-diaza-s-indacene", ANY, ANY, within=("dipyrrins", "organic heterotricyclic compound")),
    # Four or more rings
    row("CHEBI:38303", "azirinopyrroloindole", "azirinopyrroloindole", ANY, UNFUSED),
    row("CHEBI:38512", "dibenzoquinolizine", "berbine", PARTLY_AROMATIC, ANY),
    row("CHEBI:38518", "benzophenanthridine", "benzo[c]phenanthridine", PARTLY_AROMATIC, ANY),
    row("CHEBI:51915", "indolocarbazole", "indolo[2,3-a]carbazole", PARTLY_AROMATIC, ANY),
    row("CHEBI:48626", "pyranoindolizinoquinoline", "pyranoindolizinoquinoline", PARTLY_AROMATIC, ANY),
    # Alkaloids that one skeleton defines
    row("CHEBI:134209", "aporphine alkaloid", "aporphine", PARTLY_AROMATIC, ANY),
    row("CHEBI:22754", "berberine alkaloid", "berbine", PARTLY_AROMATIC, ANY),
    row("CHEBI:60529", "ergoline alkaloid", "ergoline", PARTLY_AROMATIC, ANY),
    row("CHEBI:25418", "morphinane alkaloid", "morphinan", PARTLY_AROMATIC, ANY),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for part in named_skeletons(molecule):
        yield Fact(describe, (*part.names, part.state, part.setting), part.atoms)
    yield no("has a heterocyclic ring system, but not one with a name of its own")
