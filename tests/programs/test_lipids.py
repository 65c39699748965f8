"""The shipped programs for lipids and acyl-CoAs, as a user meets them."""

import pytest

CHOLINE = "P(=O)([O-])OCC[N+](C)(C)C"
PALMITOYL = "C(=O)" + "C" * 15
OLEOYL = r"C(=O)CCCCCCC/C=C\CCCCCCCC"
COA = (
    "SCCNC(=O)CCNC(=O)[C@H](O)C(C)(C)COP(=O)(O)OP(=O)(O)O"
    "C[C@H]1O[C@@H](n2cnc3c(N)ncnc32)[C@H](O)[C@@H]1OP(=O)(O)O"
)
POLYENES = {"14:2": "CCCC=CCC=CCCC", "18:2": "CCCCCC=CCC=CCCCCC", "20:3": "CCCCCC=CCC=CCC=CCCCC"}


def glycerol(first, second, head):
    return f"C(O{first})[C@H](CO{head})O{second}"


def sphingosine(head):
    return f"CCCCCCCCCCCCC/C=C/[C@@H](O)[C@H](CO{head})N{PALMITOYL}"


@pytest.mark.parametrize(
    ("smiles", "inside", "outside"),
    [
        ("CCCCCCCCCCCCCC(=O)O", ["long-chain fatty acid", "straight-chain saturated fatty acid"], ["icosanoid", "branched-chain fatty acid", "fatty acid anion"]),
        ("CCCCCCCCCCCCCC(=O)[O-]", ["long-chain fatty acid anion"], ["fatty acid"]),
        ("CCCCCCCCCCCCCCCCCCCC(=O)O", ["long-chain fatty acid"], ["icosanoid"]),
        ("CC(O)CCCCCC(=O)O", ["(omega-1)-hydroxy fatty acid"], ["omega-hydroxy fatty acid"]),
        (f"CCCCCCCC(=O){COA}", ["medium-chain fatty acyl-CoA"], ["acyl-CoA(4-)"]),
        (f"CCC[C@H](O)CC(=O){COA}", ["(S)-3-hydroxyacyl-CoA"], ["(R)-3-hydroxyacyl-CoA"]),
        (f"Oc1ccccc1C(=O){COA}", ["hydroxyacyl-CoA"], ["3-hydroxyacyl-CoA", "fatty acyl-CoA"]),
        (glycerol(PALMITOYL, OLEOYL, CHOLINE), ["phosphatidylcholine 34:1", "1-palmitoyl-2-acyl-sn-glycero-3-phosphocholine"], ["lysophosphatidylcholine", "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphocholine"]),
        (glycerol(OLEOYL, PALMITOYL, CHOLINE), ["phosphatidylcholine 34:1", "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphocholine"], ["ether lipid", "1-palmitoyl-2-acyl-sn-glycero-3-phosphocholine"]),
        (glycerol(PALMITOYL, OLEOYL, CHOLINE).replace("[C@H]", "C"), ["phosphatidylcholine"], ["1,2-diacyl-sn-glycero-3-phosphocholine", "phosphatidylcholine 34:1"]),
        (glycerol(OLEOYL, OLEOYL, "P(=O)(O)OCCN"), ["phosphatidylethanolamine 36:2"], []),
        (glycerol(OLEOYL, OLEOYL, "P(=O)(O)OCCNC"), [], ["phosphatidylethanolamine 36:2"]),
        (sphingosine(""), ["ceramide", "Cer(d34:1)"], ["sphingomyelin"]),
        (sphingosine("P(=O)(O)O"), ["ceramide", "ceramide 1-phosphate"], ["Cer(d34:1)"]),
        (sphingosine(CHOLINE), ["sphingomyelin 34:1"], ["ceramide", "glycerolipid"]),
        (sphingosine("P(=O)(O)OCCN"), ["ceramide phosphoethanolamine"], ["ceramide"]),
    ],
)  # fmt: skip
def test_size_charge_and_configuration_decide_the_class(assert_classes, smiles, inside, outside):
    assert_classes(smiles, inside, outside)


@pytest.mark.parametrize(
    "smiles",
    [
        *("OC(=O)CCC(=O)O", "OC(=O)C=CC(=O)O", "OC(=O)CC(O)C(=O)O", "NC(CCC(=O)O)C(=O)O"),
        *("CC(O)C(=O)O", "CC(O)C(=O)[O-]", "CC(=O)C(=O)O", "NCCCC(=O)O"),
        "CC(C)Cc1ccc(cc1)C(C)C(=O)O",
    ],
)
def test_small_polar_and_aromatic_acids_are_no_lipids(assert_classes, smiles):
    outside = ["lipid", "fatty acid", "fatty acid anion", "dicarboxylic fatty acid"]
    assert_classes(smiles, [], outside)


def test_a_small_alcohol_or_diacid_is_no_lipid_and_a_long_one_is(assert_classes):
    assert_classes("CC(C)O", ["fatty alcohol"], ["lipid"])
    assert_classes("OC(=O)CCCC(=O)O", ["dicarboxylic fatty acid"], ["lipid"])
    assert_classes("C" * 12 + "O", ["fatty alcohol", "lipid"], [])
    assert_classes("OC(=O)" + "C" * 12 + "C(=O)O", ["dicarboxylic fatty acid", "lipid"], [])


@pytest.mark.parametrize(("shorthand", "tail"), POLYENES.items())
def test_shorthand_names_a_plain_chain(assert_classes, shorthand, tail):
    assert_classes(f"{tail}CCC(=O)O", [f"fatty acid {shorthand}"], [])
    assert_classes(f"{tail}CC(O)C(=O)O", ["2-hydroxy fatty acid"], [f"fatty acid {shorthand}"])


@pytest.mark.parametrize(
    ("alkyl", "beyond", "mycolic"),
    [(14, 15, True), (22, 11, True), (6, 10, True), (5, 15, False), (14, 9, False), (1, 15, False)],
)
def test_a_mycolic_acid_joins_two_chains(assert_classes, alkyl, beyond, mycolic):
    smiles = f"OC(=O)C({'C' * alkyl})C(O){'C' * beyond}"
    assert_classes(smiles, ["mycolic acid"] * mycolic, ["mycolic acid"] * (not mycolic))


def test_a_phosphoinositide_counts_its_phosphates(assert_classes):
    head = "P(=O)(O)OC1C(O{})C(O)C(OP(=O)(O)O)C(OP(=O)(O)O)C1O"
    plain, acetate = (glycerol(OLEOYL, OLEOYL, head.format(group)) for group in ("", "C(C)=O"))
    counts = [f"phosphatidylinositol {count}phosphate" for count in ("bis", "mono", "tris")]
    assert_classes(plain, counts[:1], counts[1:])
    assert_classes(acetate, ["phosphoinositide"], counts)


@pytest.mark.parametrize(
    ("acyl", "steroidal"),
    [
        ("C1CCC2(C)C(C1)CCC1C2CCC2(C)C1CCC2C(C)C(=O)", True),
        ("Cc1ccccc1CCC1C(=O)COC2(C)C1CCC2C(C)C(=O)", True),
        ("C1C(=O)CCC2(C)C1CCC2C(C)C(=O)", False),
    ],
)
def test_a_steroidal_acyl_group_may_be_opened_but_keeps_its_carbons(
    assert_classes, acyl, steroidal
):
    name = ["steroidal acyl-CoA"]
    assert_classes(acyl + COA, name * steroidal, name * (not steroidal))


def test_a_fatty_ester_of_a_thioglycoside_is_no_saccharolipid(assert_classes):
    assert_classes(f"COC1OC(CO)C(O)C(O)C1O{PALMITOYL}", ["saccharolipid"], [])
    assert_classes(f"CSC1OC(CO)C(O)C(O)C1O{PALMITOYL}", [], ["saccharolipid"])


@pytest.mark.parametrize(
    ("name", "member", "outsider"),
    [
        ("fatty acid ester", "CCOC(=O)CC(C)C", "COC(=O)C(C)=C"),
        ("fatty acid ester", "C" * 18 + "OC(=O)CCC", "c1ccccc1C(c1ccccc1)CCCCOC(=O)C(C)=CC"),
        ("fatty amide", "CCCC(N)=O", "CCC(=O)N(c1ccccc1)C1CCN(CCc2ccccc2)CC1"),
        ("wax ester", "C" * 16 + f"O{PALMITOYL}", "CCCCCCOC(=O)CCCCC"),
        ("icosanoid anion", "CCCCCC(O)C=CC=CCC=CCC=CCCCC(=O)[O-]", "CCCCCCCCC=CCCCCCCCCC(O)C(=O)[O-]"),
        ("EET(1-)", "CCCCCC1OC1CC=CCC=CCC=CCCCC(=O)[O-]", "FCCCCCC1OC1CC=CCC=CCC=CCCCC(=O)[O-]"),
        ("saccharolipid", f"OC1OC(CO{PALMITOYL})C(O)C(O)C1O", glycerol(PALMITOYL, OLEOYL, "C1OC(CO)C(O)C(O)C1O")),
        ("1-alkyl-2-acyl-glycero-3-phosphocholine", glycerol("C" * 16, OLEOYL, CHOLINE), glycerol("C=C" + "C" * 14, OLEOYL, CHOLINE)),
        ("cerebroside", sphingosine("C1OC(CO)C(O)C(O)C1O"), sphingosine("C1OC(CO)C(O)C(OS(=O)(=O)O)C1O")),
    ],
)  # fmt: skip
def test_a_look_alike_stays_outside(assert_classes, name, member, outsider):
    assert_classes(member, [name], [])
    assert_classes(outsider, [], [name])
