import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.flavonoids import flavonoid, flavonoid_units, flavonol_residues

KINDS = (
    *("flavan", "flavanone", "flavone", "flavylium", "isoflavan", "isoflavanone", "isoflavone"),
    *("neoflavan", "neoflavone", "pterocarpan", "coumestan", "homoisoflavonoid", "rotenoid"),
    *("aurone", "chalcone", "dihydrochalcone"),
)


@pytest.mark.parametrize(
    ("smiles", "kinds", "hydroxy"),
    [
        ("O=c1c(O)c(-c2ccc(O)c(O)c2)oc2cc(O)cc(O)c12", ["flavone"], "3 3' 4' 5 7"),
        ("O=C1CC(c2ccc(O)cc2)Oc2cc(O)cc(O)c21", ["flavan", "flavanone"], "4' 5 7"),
        ("Oc1ccc2CC(O)C(c3ccccc3)Oc2c1", ["flavan"], "3 7"),
        ("Oc1ccc(-c2[o+]c3cc(O)ccc3cc2O)cc1", ["flavylium"], "3 4' 7"),
        ("O=c1c(-c2ccc(O)cc2)coc2cc(O)cc(O)c12", ["isoflavone"], "4' 5 7"),
        ("O=c1cc(-c2ccccc2)c2cc(O)ccc2o1", ["neoflavone"], "6"),
        ("COc1ccc2c(c1)OC1c3ccc(O)cc3OCC21", ["pterocarpan"], "3"),
        ("O=c1oc2cc(O)ccc2c2oc3cc(O)ccc3c12", ["coumestan"], "3 9"),
        ("O=C1c2ccc(O)cc2OC2COc3ccccc3C12", ["rotenoid"], "9"),
        ("O=C1C(=Cc2ccc(O)cc2)Oc2cc(O)ccc21", ["aurone"], "4' 6"),
        ("O=C(C=Cc1ccc(O)cc1)c1ccc(O)cc1O", ["chalcone"], "2' 4 4'"),
        ("O=C(CCc1ccc(O)cc1)c1ccccc1", ["dihydrochalcone"], "4"),
        ("O=C1C(Cc2ccccc2)COc2cc(O)ccc21", ["homoisoflavonoid"], "7"),
    ],
)
def test_names_and_numbers_cores(smiles, kinds, hydroxy):
    for molecule in shuffled(smiles):
        assert [kind for kind in KINDS if flavonoid(molecule, kind).decide()] == kinds
        numberings = flavonoid(molecule, kinds[-1]).cores
        assert min(sorted(core.positions("[OX2H]")) for core in numberings) == hydroxy.split()


def test_a_proanthocyanidin_is_two_flavans_and_no_neoflavan():
    dimer = parse("OC1Cc2c(O)cc(O)c(C3c4c(O)cc(O)cc4OC(c4ccccc4)C3O)c2OC1c1ccccc1")
    assert len(flavonoid_units(dimer, "flavan")) == 2
    assert not flavonoid_units(dimer, "neoflavonoid")


@pytest.mark.parametrize(
    "smiles", ["c1ccc(C2c3ccccc3Oc3ccccc32)cc1", "O=c1ccc2ccccc2o1", "O=c1c2ccccc2oc2ccccc12"]
)
def test_xanthenes_and_coumarin_have_no_core(smiles):
    assert flavonoid_units(parse(smiles)) == ()


@pytest.mark.parametrize(
    "smiles", ["C1=CC2(OCc3ccccc32)Oc2ccccc12", "CC12CC(c3ccccc3O1)c1ccccc1O2"]
)
def test_spiro_and_bridged_ketals_have_no_core(smiles):
    assert flavonoid_units(parse(smiles)) == ()


@pytest.mark.parametrize(
    ("group", "names"), [("", ["kaempferol"]), ("(OC(C)=O)", ["quercetin"]), ("(OC)", [])]
)
def test_flavonols_are_named_by_their_oxygens(group, names):
    molecule = parse(f"O=c1c(O)c(-c2ccc(O)c{group}c2)oc2cc(O)cc(O)c12")
    known = ("kaempferol", "quercetin", "myricetin")
    assert [name for name in known if flavonol_residues(molecule, name).decide()] == names
