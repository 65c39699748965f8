"""A claim that a larger unit, or a narrower name, takes away."""

import pytest

PORPHYRIN = "C1=Cc2cc3ccc(cc4nc(cc5ccc(cc1n2)[nH]5)C=C4)[nH]3"
BENZOQUINONE = "O=C1C=CC(=O)C=C1"
HEME_CORE = "C1=CC2=Cc3ccc4n3[Fe-2]35n6c(ccc6=CC6=[N+]3C(=C4)C=C6)=CC1=[N+]25"


@pytest.mark.parametrize(
    ("name", "member", "taken"),
    [
        ("dipyrrins", "C1=CC(=Cc2ccc[nH]2)N=C1", PORPHYRIN),
        ("azole", "c1cc[nH]c1", PORPHYRIN),
        ("olefinic compound", "C=C" + PORPHYRIN, PORPHYRIN),
        ("ketimine", "CC(C)=N", "C1=CC(=Cc2ccc(C=C3C=CC(Cc4ccc[nH]4)=N3)[nH]2)N=C1"),
        ("dihydroxy monocarboxylic acid", "OCC(O)C(=O)O", "OCC(O)C(O)C(=O)O"),
        ("organic oxo compound", "CC(C)=O", "CC[N+](=O)[O-]"),
        ("halide", "[Na+].[Cl-]", "[O-][Cl+][O-]"),
        ("diketone", "CC(=O)CCC(C)=O", BENZOQUINONE),
        ("cyclohexadiene", "C1=CCC=CC1", BENZOQUINONE),
        ("cyclohexadienediol", "OC1C=CC=CC1O", "O=C1C=C(O)C(=O)C=C1O"),
        ("alicyclic ketone", "O=C1CCCCC1", "O=C1c2ccccc2-c2cccc3ccnc1c23"),
        ("diarylmethane", "c1ccccc1Cc1ccccc1", "c1ccccc1C(c1ccccc1)c1ccccc1"),
        ("biaryl", "c1ccccc1-c1ccccc1", "Cn1c(=O)n(C)c(=O)n(-c2ccccc2)c1=O"),
        ("chromenes", "C1=Cc2ccccc2OC1", "c1ccc(-c2ccc3ccccc3[o+]2)cc1"),
        ("polycyclic heteroarene", "C1=Nc2ccccc2C1", "C1=Cc2ccccc2OC1"),
        ("polycyclic arene", "c1ccc2ccccc2c1", "c1ccc2c(c1)CCCC2"),
        ("benzopyrrole", "c1ccc2[nH]ccc2c1", "C1CCC2NCCC2C1"),
        ("pyridinium ion", "C[n+]1ccccc1", "C[n+]1cccc2ccccc12"),
        ("fatty amide", "CCCCCC(=O)NC", "NCCCC(N)CC(=O)NC"),
        ("radical anion", "[O][O-]", "[BH2-]"),
        ("ortho- and peri-fused compound", "c1cc2ccc3cccc4ccc(c1)c2c34", HEME_CORE),
        (
            "organic heterobicyclic compound",
            "C1CCC2NCCNC2C1",
            "Cl[Pt-2]1(Cl)[NH2+]C2CCCCC2[NH2+]1",
        ),
    ],
)
def test_a_part_belongs_to_the_largest_unit_that_names_it(assert_classes, name, member, taken):
    assert_classes(member, [name], [])
    assert_classes(taken, [], [name])


@pytest.mark.parametrize(
    ("name", "member", "half"),
    [
        ("polyphenol", "Oc1ccc(cc1)Cc1ccc(O)cc1", "Oc1ccccc1"),
        ("polypyrrole", "c1ccc([nH]1)CCc1ccc[nH]1", "Cc1ccc[nH]1"),
        ("polycyclic ether", "C1CCC2OC3CCCOC3CC2O1", "C1=CC2OC2c2ccccc21"),
    ],
)
def test_rings_are_counted_within_one_component(assert_classes, name, member, half):
    assert_classes(f"{member}.O", [name], [])
    assert_classes(f"{half}.{half}", [], [name])
