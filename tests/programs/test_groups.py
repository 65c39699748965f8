"""Elements, charge states, salts and functional groups, through the shipped registry."""

import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options


@pytest.fixture(scope="module")
def classes_of():
    classifier = Classifier(Options(method="programs"))

    def names(structure):
        (result,) = classifier.classify([parse(structure)])
        return {membership.name for membership in result.classes}

    yield names
    classifier.close()


@pytest.mark.parametrize(
    ("structure", "member", "not_member"),
    [
        ("OC(=O)CCCCCCCCCCC(=O)O", "alpha,omega-dicarboxylic acid", "alkane"),
        ("CC(C)CC |w:1,r|", "alkane", "alkene"),
        ("CC=CCC=CCC", "alkadiene", "alkene"),
        ("C1=CCCCCC1", "hydrocarbon", "alkene"),
        ("InChI=1S/C3H7NO/c1-3(5)4-2/h1-2H3,(H,4,5)", "carboxamide", "organic hydroxy compound"),
        ("N->[Fe](Cl)Cl", "iron molecular entity", "organic molecular entity"),
        ("FC(F)(F)C(C(F)(F)F)(C(F)(F)F)C(F)(F)F", "organofluorine compound", "hydrocarbon"),
        ("[2H]OC", "deuterated compound", "aldehyde"),
        ("Cc1ccccc1S(N)(=O)=O", "sulfonamide", "organic amino compound"),
        ("CCC(=O)[O-]", "carboxylic acid anion", "carboxylic acid"),
        ("O=C([O-])O", "oxoanion", "carboxylic acid anion"),
        ("[NH3+]CCC(=O)[O-]", "zwitterion", "ion"),
        ("CC[N+](=O)[O-]", "C-nitro compound", "zwitterion"),
        ("CCCN.Cl", "hydrochloride", "organochlorine compound"),
        ("CCC[NH3+].[Cl-]", "hydrochloride", "cation"),
        ("CCC[Mg]Br", "organometallic compound", "salt"),
        ("CC(=O)OC(C)C", "carboxylic ester", "ether"),
        ("CN(C)C#N", "organonitrogen compound", "nitrile"),
        ("CCNC(=O)ON=C(C)C", "carbamate ester", "carboxamide"),
        ("O=C1OC(C)=NC1C", "carboxylic ester", "ketone"),
        ("CC(C)(C)OC(=O)NCC", "carbamate ester", "tert-butyl ester"),
        ("CCNC(=O)NS(=O)(=O)N(C)C", "N-sulfonylurea", "sulfonamide"),
        ("CCNC(=O)C(=O)O", "2-oxo monocarboxylic acid", "ketone"),
        ("O=c1cccco1", "olefinic compound", "enol"),
        ("O=c1ccc(O)ccc1", "enol", "phenols"),
        ("O=c1c2ccccc2oc2ccccc12", "xanthones", "olefinic compound"),
        ("NC1=NCCO1", "organic amino compound", "amide"),
        ("O=c1cccc[nH]1", "pyridines", "secondary carboxamide"),
        ("C[Cd]C", "organocadmium compound", "organozinc compound"),
        ("Cl[Sm](Cl)Cl", "samarium molecular entity", "organometallic compound"),
    ],
)
def test_a_class_and_its_near_miss(classes_of, structure, member, not_member):
    names = classes_of(structure)
    assert member in names
    assert not_member not in names


def test_a_haloketone_shows_its_halogen():
    classifier = Classifier(Options(method="programs"))
    molecule = parse("CC(=O)CCCBr")
    (result,) = classifier.classify([molecule])
    classifier.close()
    (haloketone,) = [one for one in result.classes if one.name == "haloketone"]
    assert {molecule.symbols[atom] for atom in haloketone.atoms} == {"C", "O", "Br"}


ATP = "Nc1ncnc2c1ncn2C1OC(COP(=O)(O)OP(=O)(O)OP(=O)(O)O)C(O)C1O"
CAFFEINE = "Cn1cnc2c1c(=O)n(C)c(=O)n2C"
HALOPERIDOL = "O=C(CCCN1CCC(O)(c2ccc(Cl)cc2)CC1)c1ccc(F)cc1"
METHYL_GLUCOSIDE = "COC1OC(CO)C(O)C(O)C1O"


@pytest.mark.parametrize(
    ("name", "member", "taken"),
    [
        ("ether", "CCOCC", METHYL_GLUCOSIDE),
        ("ether", "C1CO1", "CC(OCC)OCC"),
        ("diether", "COCCOC", "COc1ccc2OCOc2c1"),
        ("polyether", "COCCOCCOC", METHYL_GLUCOSIDE),
        ("glycol", "OCCCCO", "OC1CCC2CC(O)CCC2C1"),
        ("diol", "OC1CCC2CC(O)CCC2C1", ATP),
        ("tetrol", "OCC(O)C(O)CO", METHYL_GLUCOSIDE),
        ("polyol", METHYL_GLUCOSIDE, "CCO.CCO"),
        ("amino alcohol", "NCCCO", ATP),
        ("ethanolamines", "CNCC(O)c1ccccc1", "CC(O)C(N)C(=O)O"),
        ("polyamine", "NCCCCNCCCN", "CN1CCN(CCCN(c2ccccc2)C(C)=O)CC1"),
        ("polyamine", "NCCCCCN", "NCCCCC(N)C(=O)O"),
        ("aralkylamine", "NCCc1ccccc1", "CC(C)C(N)C(=O)NC(Cc1ccccc1)C(=O)O"),
        ("ureas", "CCC1(CC)C(=O)NC(=O)NC1=O", CAFFEINE),
        ("imide", "O=C1CCC(=O)N1", CAFFEINE),
        ("cyclic amide", "O=C1CCCCN1", "Cc1c[nH]c(=O)[nH]c1=O"),
        ("amidine", "CC(N)=N", "CNC(N)=N"),
        ("haloketone", "CC(=O)CCCBr", HALOPERIDOL),
        ("oxyketone", "CC(=O)COC", "COc1ccccc1NCCC(C)=O"),
        ("alicyclic ketone", "O=C1CCCCC1", "O=C1C=CC(=O)C=C1"),
        ("hydroxy carboxylic acid", "CC(O)C(=O)O", "OCCNCC(=O)O"),
        ("chlorocarboxylic acid", "OC(=O)c1ccccc1Cl", "OC(=O)CNC(=O)c1ccccc1Cl"),
        ("acid anhydride", "CC(=O)OP(=O)(O)O", ATP),
        ("choline ester", "CC(=O)OCC[N+](C)(C)C", "CC(=O)OC(CC(=O)[O-])C[N+](C)(C)C"),
        ("sulfates", "COS(=O)(=O)O", "OS(=O)(=O)O"),
        ("hydroxyquinone", "O=C1C=CC(=O)C(O)=C1", "O=C1C=CC(=O)C(=C1)c1ccc(O)cc1"),
        ("inorganic hydroxy compound", "[Na+].[OH-]", "OS(=O)(=O)O"),
        ("amide", "CC(N)=S", "CCNC(=S)Nc1ccccc1"),
        ("primary amide", "CCOC(N)=O", "CNC(=O)Oc1ccccc1"),
        ("monocarboxylic acid amide", "CC(=O)Nc1ccccc1", "CC(=O)NNc1ccccc1"),
        ("primary amine", "NCCc1ccc(O)cc1", "CCOC(=O)c1ccc(N)cc1"),
        ("primary arylamine", "CCOC(=O)c1ccc(N)cc1", "Nc1ncnc2[nH]cnc12"),
        ("diol", "OCc1ccccc1O", "CC(C)(c1ccc(O)cc1)c1ccc(O)cc1"),
        ("oxyketone", "CC(=O)COc1ccccc1", "CC(=O)c1ccccc1O"),
        ("olefinic compound", "O=c1ccocc1", "O=c1ccc2ccccc2o1"),
        ("cyclohexanols", "OC1CCCCC1O", "OC1C(O)C(O)C(O)C(O)C1O"),
        ("alicyclic ketone", "O=C1CCCc2ccccc12", "O=C1c2ccccc2Cc2ccccc12"),
        ("dihydroxy monocarboxylic acid", "OCC(O)C(=O)O", "OC(=O)C(O)COC1OC(CO)C(O)C(O)C1O"),
        ("salicylates", "CC(=O)Oc1ccccc1C(=O)O", "OC(=O)c1ccccc1O"),
    ],
)
def test_a_part_belongs_to_the_largest_unit_that_names_it(classes_of, name, member, taken):
    assert name in classes_of(member)
    assert name not in classes_of(taken)


@pytest.mark.parametrize(
    ("name", "member", "outsider"),
    [
        ("nitro compound", "C[N+](=O)[O-]", "[O-][N+](=O)[O-]"),
        ("monocarboxylic acid", "OC=O", "OC(=O)O"),
        ("sulfonic acid derivative", "CS(N)(=O)=O", "CNS(N)(=O)=O"),
        ("organic salt", "CC(=O)[O-].[Na+]", "[C-]#N.[Na+]"),
        ("organic oxo compound", "NCC(C)=O.Cl", "CCN.OS(=O)(=O)O"),
        ("organoammonium salt", "CN.Cl", "Nc1ccc2cc3ccc(N)cc3[o+]c2c1.[Cl-]"),
        ("ammonium salt", "CC(=O)[O-].[NH4+]", "CN.Cl"),
        ("inorganic chloride", "Cl[Zr](Cl)(Cl)Cl", "ClC(Cl)(Cl)Cl"),
        ("dicarboxylic acid monoanion", "OC(=O)CCC(=O)[O-]", "[O-]C(=O)CCC(=O)[O-]"),
        ("diester", "COC(=O)CC(=O)OC", "COC(=O)CC(=O)O"),
    ],
)
def test_a_look_alike_is_no_member(classes_of, name, member, outsider):
    assert name in classes_of(member)
    assert name not in classes_of(outsider)
