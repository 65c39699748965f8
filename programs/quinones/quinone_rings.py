"""A quinone, by the place of its oxo groups, its ring system and the hydroxy groups on that."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.groups.functional import KETONE
from molkind.chem.rings.quinones import quinones
from molkind.chem.wording import counted, with_article

NOT_IN_BENZENE = "[#6X3;!$([#6]1:[#6]:[#6]:[#6]:[#6]:[#6]1)]"
NAPHTHOQUINONES = (
    f"[#6]1(=O){NOT_IN_BENZENE}=,:{NOT_IN_BENZENE}[#6](=O)c2ccccc12",
    f"[#6]1(=O)[#6](=O){NOT_IN_BENZENE}=,:{NOT_IN_BENZENE}c2ccccc12",
)
PARA_OR_ORTHO = {"para", "ortho"}


def describe(kind: str, system: str, hydroxy: int) -> str:
    name = "extended quinone system" if kind == "extended" else f"{kind}-{system}"
    return with_article(name) + (
        f" that bears {counted(hydroxy, 'hydroxy group')}" if hydroxy else ""
    )


@series(exact=True, scope="contains", within="cyclic ketone", screen="O=[#6;R]([#6X3])[#6X3]", rows=[
    row("CHEBI:36141", "quinone", ANY, ANY, ANY),
    row("CHEBI:25830", "p-quinones", "para", ANY, ANY),
    row("CHEBI:25622", "orthoquinones", "ortho", ANY, ANY),
    row("CHEBI:132130", "hydroxyquinone", ANY, ANY, at_least(1)),
    row("CHEBI:22729", "benzoquinones", PARA_OR_ORTHO, "benzoquinone", ANY),
    row("CHEBI:71648", "hydroxybenzoquinone", PARA_OR_ORTHO, "benzoquinone", at_least(1)),
    row("CHEBI:132124", "1,4-benzoquinones", "para", "benzoquinone", ANY),
    row("CHEBI:67273", "monohydroxy-1,4-benzoquinones", "para", "benzoquinone", 1),
    row("CHEBI:132126", "dihydroxy-1,4-benzoquinones", "para", "benzoquinone", 2),
    row("CHEBI:25481", "naphthoquinone", PARA_OR_ORTHO, "naphthoquinone", ANY),
    row("CHEBI:132155", "hydroxynaphthoquinone", PARA_OR_ORTHO, "naphthoquinone", at_least(1)),
    row("CHEBI:132142", "1,4-naphthoquinones", "para", "naphthoquinone", ANY),
    row("CHEBI:132157", "hydroxy-1,4-naphthoquinone", "para", "naphthoquinone", at_least(1)),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for quinone in quinones(molecule):
        ring = quinone.atoms
        fused = [one for one in molecule.matches("c1ccccc1") if len(ring.intersection(one)) > 1]
        skeleton = ring.union(*fused)
        if ring.isdisjoint(molecule.find("[c;!$(c=O)]")):
            system = "benzoquinone"
        elif any(ring <= set(match) for one in NAPHTHOQUINONES for match in molecule.matches(one)):
            system = "naphthoquinone"
        else:
            system = "quinone"
        hydroxy = {
            oxygen for oxygen, carbon in molecule.matches("[OX2H1][#6X3]") if carbon in skeleton
        }
        yield Fact(
            describe, (quinone.kind, system, len(hydroxy)), skeleton | quinone.oxygens | hydroxy
        )
    yield no(
        "has ketone groups in rings, but no fully conjugated cyclic dione", molecule.find(KETONE)
    )
