"""Carbocyclic rings and skeletons other than benzene, bare or by the groups that stand on them."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, perception, row, series
from molkind.chem.rings.acenes import anthraquinones
from molkind.chem.rings.core_traits import benzene_rings, has_no_carbocycle_fused, is_free
from molkind.chem.rings.families import Search, ring, skeleton
from molkind.chem.rings.quinones import quinones
from molkind.chem.rings.substituents import Substituent, bears

LARGER = "only within a larger ring system"
CYCLOPROPANE = perception(
    lambda molecule: ring(molecule, "cyclopropane", "C1CC1").unfused().saturated()
)
CYCLOPROPENE = perception(
    lambda molecule: ring(molecule, "cyclopropene", "C1=CC1", drawn=True).unfused()
)
CYCLOBUTANE = perception(
    lambda molecule: ring(molecule, "cyclobutane", "C1CCC1").unfused().saturated()
)
CYCLOPENTANE = perception(
    lambda molecule: ring(molecule, "cyclopentane", "C1CCCC1").unfused().saturated()
)
CYCLOHEXADIENE = perception(
    lambda molecule: (
        ring(molecule, "cyclohexane", "benzene")
        .unfused()
        .double_bonds(2)
        .called("cyclohexadiene ring")
        .pick(
            lambda core: all(one.atoms != set(core.atoms) for one in quinones(molecule)),
            "it is a quinone",
        )
    )
)
# A quinoid ring that bears hydroxy groups is the tautomer of a phenol.
NON_QUINOID_DIENE = perception(
    lambda molecule: CYCLOHEXADIENE(molecule).pick(
        lambda core: len(molecule.anchors("C=!@*").intersection(core.atoms)) < 2, "it is quinoid"
    )
)
ADAMANTANE = perception(
    lambda molecule: skeleton(molecule, "adamantane", "C1C2CC3CC1CC(C2)C3").unfused()
)
INDANE = perception(
    lambda molecule: skeleton(molecule, "indane", "C1CCc2ccccc12", drawn=True).unfused()
)
INDENE = perception(
    lambda molecule: skeleton(molecule, "indene", "C1C=Cc2ccccc12", drawn=True).unfused()
)
NAPHTHALENE = perception(
    lambda molecule: skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True).pick(
        is_free, LARGER
    )
)
OCTALIN = perception(lambda molecule: skeleton(molecule, "naphthalene").unfused().double_bonds(1))
HEXALIN = perception(lambda molecule: skeleton(molecule, "naphthalene").unfused().double_bonds(2))
DIALIN = perception(
    lambda molecule: (
        skeleton(molecule, "naphthalene")
        .unfused()
        .pick(
            lambda core: (
                len(core.unsaturated_atoms) == 8
                and len(molecule.anchors("[CX4]").intersection(core.atoms)) == 2
            ),
            "not with just two saturated carbons",
        )
        .called("dihydronaphthalene skeleton")
    )
)
BIPHENYL = perception(
    lambda molecule: skeleton(molecule, "biphenyl", "c1(ccccc1)-!@c1ccccc1", drawn=True).pick(
        is_free, LARGER
    )
)
FLUORENE = perception(
    lambda molecule: (
        skeleton(molecule, "fluorene").pick(benzene_rings, "it has no benzene ring").unfused()
    )
)
ANTHRAQUINONE = anthraquinones
PYRENE = perception(
    lambda molecule: skeleton(molecule, "pyrene", "C1CC2CCC3CCCC4CCC(C1)C2C34").partly_aromatic()
)
ACENAPHTHENE = perception(
    lambda molecule: skeleton(
        molecule, "acenaphthene", "[CX4]1[CX4]c2cccc3cccc1c23", drawn=True
    ).unfused()
)
TETRAPHENE = perception(
    lambda molecule: (
        skeleton(molecule, "tetraphene", "C1CCCC2CCC3CC4CCCCC4CC3C12")
        .partly_aromatic()
        .pick(has_no_carbocycle_fused, "only within a larger system of carbon rings")
    )
)
NAPHTHYL_AMIDO = "[NX3H1]C(=O)[#6]"


@series(exact=True, scope="contains", rows=[
    # One ring, and adamantane
    row("CHEBI:51454", "cyclopropanes", CYCLOPROPANE, within="carbocyclic compound", screen="[#6]1~[#6]~[#6]~1"),
    row("CHEBI:50351", "cyclopropanecarboxylate ester", CYCLOPROPANE, bears("carboxylic ester"), within="cyclopropanes"),
    row("CHEBI:51455", "cyclopropenes", CYCLOPROPENE, within="carbocyclic compound", screen="C1=CC1"),
    row("CHEBI:156473", "cyclobutanes", CYCLOBUTANE, within="carbocyclic compound", screen="[#6]1~[#6]~[#6]~[#6]~1"),
    row("CHEBI:23493", "cyclopentanes", CYCLOPENTANE, within="carbocyclic compound", screen="[C;x2,x4]1[C;x2,x4][C;x2,x4][C;x2,x4][C;x2,x4]1"),
    row("CHEBI:23495", "cyclopentanols", CYCLOPENTANE, bears("hydroxy"), within="cyclopentanes"),
    row("CHEBI:37613", "cyclohexadiene", CYCLOHEXADIENE, screen=("C1=CC=C~C~C1", "C1=CCC=CC1", "C1=C=C~C~C~C1")),
    row("CHEBI:23469", "cyclohexadienediol", NON_QUINOID_DIENE, bears("hydroxy", times=2), within=("cyclohexadiene", "diol")),
    row("CHEBI:23468", "cyclohexadienecarboxylic acid", CYCLOHEXADIENE, bears("carboxy"), within=("cyclohexadiene", "monocarboxylic acid")),
    row("CHEBI:51339", "adamantanes", ADAMANTANE, within="carbopolycyclic compound", screen="[#6]1~[#6]2~[#6]~[#6]3~[#6]~[#6]~1~[#6]~[#6](~[#6]~2)~[#6]~3"),
    row("CHEBI:48579", "adamantanol", ADAMANTANE, bears("hydroxy"), within=("adamantanes", "alcohol")),
    row("CHEBI:22235", "adamantanones", ADAMANTANE, bears("oxo"), within=("adamantanes", "cyclic ketone")),
    # Indanes and hydronaphthalenes
    row("CHEBI:46940", "indanes", INDANE, within="carbobicyclic compound", screen="C1CCc2ccccc12"),
    row("CHEBI:24789", "indanones", INDANE, bears("oxo"), within="indanes"),
    row("CHEBI:37910", "indene", INDENE, exact=False, screen="C1C=Cc2ccccc12"),
    row("CHEBI:90740", "dihydronaphthalenes", DIALIN, within="carbobicyclic compound", screen="C=@C"),
    row("CHEBI:142348", "hexahydronaphthalenes", HEXALIN, within="carbobicyclic compound", screen="C=@C"),
    row("CHEBI:138397", "octahydronaphthalenes", OCTALIN, within="carbobicyclic compound", screen="C=@C"),
    # Naphthalenes
    row("CHEBI:48853", "dimethylnaphthalene", NAPHTHALENE, bears("methyl", times=2), within="naphthalenes"),
    row("CHEBI:24727", "hydroxynaphthalene", NAPHTHALENE, bears("hydroxy"), within=("naphthalenes", "phenols")),
    row("CHEBI:25392", "naphthols", NAPHTHALENE, bears("hydroxy", times=1), within="hydroxynaphthalene"),
    row("CHEBI:27118", "naphthalenetriol", NAPHTHALENE, bears("hydroxy", times=3), within="hydroxynaphthalene"),
    row("CHEBI:26925", "naphthalenetetrol", NAPHTHALENE, bears("hydroxy", times=4), within="hydroxynaphthalene"),
    row("CHEBI:51475", "naphthohydroquinone", NAPHTHALENE, bears("hydroxy", at=(1, 4)), within=("hydroquinones", "hydroxynaphthalene")),
    row("CHEBI:48850", "alkyloxynaphthalene", NAPHTHALENE, bears("alkoxy"), within=("naphthalenes", "aromatic ether")),
    row("CHEBI:48851", "methoxynaphthalene", NAPHTHALENE, bears("methoxy"), within="alkyloxynaphthalene"),
    row("CHEBI:38034", "aminonaphthalene", NAPHTHALENE, bears("amino"), within=("naphthalenes", "aromatic amine")),
    row("CHEBI:50632", "mononitronaphthalene", NAPHTHALENE, bears("nitro", times=1), within=("naphthalenes", "nitrohydrocarbon")),
    row("CHEBI:88361", "N-(naphthyl)carboxamide", NAPHTHALENE, bears("acylamino", NAPHTHYL_AMIDO), within=("naphthalenes", "aromatic amide")),
    row("CHEBI:88360", "N-(1-naphthyl)carboxamide", NAPHTHALENE, bears("acylamino", NAPHTHYL_AMIDO, at=1), within="N-(naphthyl)carboxamide"),
    row("CHEBI:88330", "N-(2-naphthyl)carboxamide", NAPHTHALENE, bears("acylamino", NAPHTHYL_AMIDO, at=2), within="N-(naphthyl)carboxamide"),
    row("CHEBI:36336", "naphthalenesulfonic acid", NAPHTHALENE, bears("sulfo"), within="naphthalenes"),
    row("CHEBI:38210", "aminonaphthalenesulfonic acid", NAPHTHALENE, bears("sulfo"), bears("amino"), within=("aminonaphthalene", "naphthalenesulfonic acid")),
    row("CHEBI:38138", "naphthylmethanol", NAPHTHALENE, bears("hydroxymethyl"), within=("naphthalenes", "primary alcohol")),
    row("CHEBI:25468", "naphthaldehydes", NAPHTHALENE, bears("formyl"), within=("arenecarbaldehyde", "naphthalenes")),
    row("CHEBI:25483", "naphthoic acid", NAPHTHALENE, bears("carboxy"), within=("naphthalenes", "aromatic carboxylic acid")),
    row("CHEBI:46831", "naphthoate ester", NAPHTHALENE, bears("carboxylic ester"), within=("aromatic ester", "carboxylic ester")),
    row("CHEBI:48739", "naphthalenecarboxamide", NAPHTHALENE, bears("carboxamide"), within=("arenecarboxamide", "naphthalenes")),
    # Biphenyls
    row("CHEBI:22888", "biphenyls", BIPHENYL, within=("biaryl", "ring assembly", "benzenoid aromatic compound"), screen="c1(ccccc1)-!@c1ccccc1"),
    row("CHEBI:24681", "hydroxybiphenyls", BIPHENYL, bears("hydroxy"), within=("biphenyls", "phenols")),
    row("CHEBI:38679", "fluorobiphenyl", BIPHENYL, bears("fluoro"), within=("biphenyls", "organofluorine compound")),
    row("CHEBI:35446", "chlorobiphenyl", BIPHENYL, bears("chloro"), within="biphenyls"),
    row("CHEBI:36717", "monochlorobiphenyl", BIPHENYL, bears("chloro", times=1), within=("chlorobiphenyl", "monochlorobenzenes")),
    row("CHEBI:53156", "polychlorobiphenyl", BIPHENYL, bears("chloro", times=2, or_more=True), within="chlorobiphenyl"),
    row("CHEBI:134047", "bromobiphenyl", BIPHENYL, bears("bromo"), within=("bromobenzenes", "biphenyls", "haloarene")),
    row("CHEBI:134049", "polybromobiphenyl", BIPHENYL, bears("bromo", times=2, or_more=True), within="bromobiphenyl"),
    # Three or more rings
    row("CHEBI:24059", "fluorenes", FLUORENE, within="carbotricyclic compound", screen="c1cccc2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~c12"),
    row("CHEBI:24057", "fluoren-9-ones", FLUORENE, bears("oxo", at=9), within=("fluorenes", "cyclic ketone")),
    row("CHEBI:22156", "acenaphthenes", ACENAPHTHENE, within="carbotricyclic compound", screen="C1Cc2cccc3cccc1c23"),
    row("CHEBI:22580", "anthraquinone", ANTHRAQUINONE, within="acenoquinone"),
    row("CHEBI:37485", "hydroxyanthraquinones", ANTHRAQUINONE, bears("hydroxy", on="c"), within=("anthraquinone", "phenols")),
    row("CHEBI:37483", "monohydroxyanthraquinone", ANTHRAQUINONE, bears("hydroxy", times=1), within="hydroxyanthraquinones"),
    row("CHEBI:37484", "dihydroxyanthraquinone", ANTHRAQUINONE, bears("hydroxy", times=2), within="hydroxyanthraquinones"),
    row("CHEBI:37488", "trihydroxyanthraquinone", ANTHRAQUINONE, bears("hydroxy", times=3), within="hydroxyanthraquinones"),
    row("CHEBI:37496", "tetrahydroxyanthraquinone", ANTHRAQUINONE, bears("hydroxy", on="c", times=4), within="hydroxyanthraquinones"),
    row("CHEBI:37499", "hexahydroxyanthraquinone", ANTHRAQUINONE, bears("hydroxy", times=6), within="hydroxyanthraquinones"),
    row("CHEBI:51067", "tetraphenes", TETRAPHENE, within="benzenoid aromatic compound", screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]3~[#6]~[#6]4~[#6]~[#6]~[#6]~[#6]~[#6]~4~[#6]~[#6]~3~[#6]~1~2"),
    row("CHEBI:59659", "pyrenes", PYRENE, within="organic polycyclic compound", screen="[#6]1~[#6]~[#6]2~[#6]~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]4~[#6]~[#6]~[#6](~[#6]~1)~[#6]~2~[#6]~3~4"),
    row("CHEBI:51456", "cyclopropylcarboxamide", CYCLOPROPANE, bears("carboxamide", "[CX3](=[OX1])[#7X3;!$([#7]-[#7])]"), within=("cyclopropanes", "carboxamide")),
])  # fmt: skip
def classify(
    molecule: Molecule, rings: Callable[[Molecule], Search], *groups: Substituent
) -> Verdict:
    return rings(molecule).bearing_all(*groups).decide()
