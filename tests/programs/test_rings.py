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
    ],
)
def test_a_ring_belongs_to_the_largest_unit_that_names_it(classifier, name, member, taken):
    assert name in PROGRAMS
    results = classifier.classify([parse(member), parse(taken)])
    assert [name in result for result in results] == [True, False]
