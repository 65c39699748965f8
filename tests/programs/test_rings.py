import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.programs.registry import Registry

PROGRAMS = {declared.name for declared in Registry().declarations.values()}
CAFFEINE = "Cn1cnc2c1c(=O)n(C)c(=O)n2C"
COUMARIN = "O=c1ccc2ccccc2o1"
DIAZEPAM = "CN1C(=O)CN=C(c2ccccc2)c2cc(Cl)ccc21"
GLUCOSE = "OCC1OC(O)C(O)C(O)C1O"
NARINGENIN = "O=C1CC(c2ccc(O)cc2)Oc2cc(O)cc(O)c12"


@pytest.fixture(scope="module")
def classifier():
    classifier = Classifier(Options(method="programs"))
    yield classifier
    classifier.close()


@pytest.mark.parametrize(
    ("smiles", "member_of", "outside"),
    [
        ("CN1CCCC1c1cccnc1", ["pyridines", "pyrrolidines"], ["biaryl", "ring assembly"]),
        ("Oc1cccc2cccnc12", ["hydroxyquinoline", "bicyclic compound"], ["pyridines", "benzenes"]),
        ("CC1CCNCC1", ["piperidines"], ["pyridines", "aromatic compound"]),
        ("NCCc1c[nH]c2ccc(O)cc12", ["tryptamines", "hydroxyindoles"], ["azole"]),
        ("COc1ccc2sc(C)nc2c1", ["benzothiazoles", "aromatic ether"], ["thiazoles"]),
        ("Clc1ccc(Cc2ccc(Cl)cc2)cc1", ["monochlorobenzenes"], ["dichlorobenzene"]),
        ("CC1=CC2CCC1CC2", ["polycyclic olefin"], ["fused compound"]),
        ("C1CCC2(OC1)CCCCO2", ["spiroketal"], ["fused compound"]),
        ("O=C1CCCCCCCCCCO1", ["macrocyclic lactone"], ["gamma-lactone", "azamacrocycle"]),
        ("C1CCC2CCCCC2C1", ["carbobicyclic compound"], ["macrocycle", "naphthalenes"]),
        ("CC(=O)Oc1ccccc1", ["phenyl acetates"], ["aromatic ether", "phenols"]),
    ],
)
def test_ring_classes(classifier, smiles, member_of, outside):
    (result,) = classifier.classify([parse(smiles)])
    assert {*member_of, *outside} <= PROGRAMS
    assert [name for name in member_of + outside if name in result] == member_of


@pytest.mark.parametrize(
    ("name", "member", "taken"),
    [
        ("monocyclic compound", "Cc1ccccc1", DIAZEPAM),
        ("monocyclic compound", "c1cc[nH+]cc1.[O-]c1ccccc1", "c1ccccc1Cc1ccccc1"),
        ("organic heteromonocyclic compound", "Cc1ccccn1", "CN1CCCC1c1cccnc1"),
        ("carbocyclic compound", "c1ccccc1Cc1ccccc1", DIAZEPAM),
        ("ring assembly", "c1ccccc1-c1ccccn1", DIAZEPAM),
        ("biaryl", "c1ccccc1-c1ccccn1", "O=c1cc(-c2ccccc2)oc2ccccc12"),
        ("heteroarene", "c1ccc2occc2c1", COUMARIN),
        ("delta-lactam", "O=C1CCCCN1", CAFFEINE),
        ("chromenes", COUMARIN, NARINGENIN),
        ("cyclic ether", "C1CCOCC1", GLUCOSE),
        ("oxanes", "C1CCOCC1", GLUCOSE),
        ("aromatic ether", "COc1ccccc1", "c1ccc2OCOc2c1"),
        ("polycyclic ether", "C1COC2CC3OCCCC3OC2C1", "CC1(C)C2CC3OC3(C)C1C2"),
        ("pyrrolidines", "CN1CCCC1", "CN1C2CCCC1CC2"),
        ("oxolanes", "CC1CCCO1", "OCC1OC(n2ccc(=O)[nH]c2=O)C(O)C1O"),
        ("dihydroxytetrahydrofuran", "OC1COCC1O", "OCC1OC(n2ccc(=O)[nH]c2=O)C(O)C1O"),
        ("1-benzopyran", "C1CCc2ccccc2O1", "C1CCC2C(C1)CC1CCCCC1O2"),
        ("thiochromane", "C1CCc2ccccc2S1", "O=c1c2ccccc2sc2ccccc12"),
        ("naphthyridine derivative", "Cc1ccc2cccnc2n1", "Nc1ccc2nc3ccccc3nc2c1"),
        ("imidazoles", "Cc1ncc[nH]1", "C1CN=C(Cc2ccccc2)N1"),
        ("indolyl carboxylic acid", "OC(=O)Cc1c[nH]c2ccccc12", "OC(=O)CNC(=O)c1c[nH]c2ccccc12"),
        ("tryptamines", "NCCc1c[nH]c2ccccc12", "NC(Cc1c[nH]c2ccccc12)C(=O)O"),
        ("naphthalenes", "Cc1ccc2ccccc2c1", "CC1=CC(=O)c2ccccc2C1=O"),
        ("styrenes", "C=Cc1ccccc1", "C(=Cc1ccccc1)c1ccccc1"),
        ("diarylmethane", "c1ccccc1Cc1ccccc1", "O=C(c1ccccc1)c1ccccc1"),
        ("benzenoid aromatic compound", "Cc1ccccc1", "c1ccc2ncccc2c1"),
        ("benzothiazine", "C1CSc2ccccc2N1", "c1ccc2Sc3ccccc3Nc2c1"),
        ("gamma-lactam", "CN1CCCC1=O", "O=C1NS(=O)(=O)c2ccccc12"),
        ("delta-lactam", "CN1CCCCC1=O", "Cn1ccccc1=O"),
        ("pyrroles", "Cc1ccc[nH]1", "CN1C(=O)C=CC1=O"),
        ("pyranone", "Cc1occc(=O)c1O", COUMARIN),
        (
            "spiro compound",
            "C1CCC2(C1)CCCCC2",
            "[CH]12[CH]3[CH]4[CH]5[CH]1[Fe]23451678[CH]2[CH]1[CH]6[CH]7[CH]28",
        ),
        (
            "corticosteroid",
            "CC12CCC(=O)C=C1CCC1C2C(O)CC2(C)C1CCC2(O)C(=O)CO",
            "CC(=O)OC1(C(C)=O)CCC2C3CC(C)C4=CC(=O)CCC4(C)C3CCC21C",
        ),
    ],
)
def test_a_ring_belongs_to_the_largest_unit_that_names_it(classifier, name, member, taken):
    assert name in PROGRAMS
    results = classifier.classify([parse(member), parse(taken)])
    assert [name in result for result in results] == [True, False]
