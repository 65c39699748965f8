import pytest
from rdkit import Chem
from rewriting import rewritings

from molkind.base.notation import split_name
from molkind.chem import Molecule
from molkind.chem.generic import instances
from molkind.chem.parsing import MAX_ATOMS, StructureError, parse
from molkind.chem.splitting import organic_components

MOLECULES = [
    "C[C@H](N)C(=O)NCC(=O)O",
    "CCCCC/C=C\\C/C=C/CC(=O)[O-]",
    "C[C@]12CC[C@H]3[C@@H](CCc4cc(O)ccc34)[C@@H]1CC[C@@H]2O",
    "Cn1cnc2c1c(=O)n(C)c(=O)n2C",
    "O[C@H]1CC[C@@H](O)CC1",
    "C[S@](=O)c1ccccc1",
    "[2H]C([2H])O.[Na+].[Cl-]",
]


@pytest.mark.parametrize("smiles", MOLECULES)
def test_every_way_of_writing_gives_one_molecule(smiles):
    expected = parse(smiles)
    molfile = Chem.MolToMolBlock(Chem.MolFromSmiles(smiles))
    for form in [*rewritings(smiles, 9), molfile, Chem.MolFromSmiles(smiles), expected.smiles]:
        molecule = parse(form)
        assert molecule.smiles == expected.smiles
        assert molecule.symbols == expected.symbols
        assert molecule.cip == expected.cip
        assert molecule.geometry == expected.geometry


@pytest.mark.parametrize(
    ("drawn", "usual"),
    [
        ("C[S+](C)[O-]", "CS(C)=O"),
        ("C[P+](C)(C)[O-]", "CP(C)(C)=O"),
        ("C[N-][N+]#N", "CN=[N+]=[N-]"),
        ("CN(=O)=O", "C[N+](=O)[O-]"),
        ("[CH3:1][OH:2]", "CO"),
        ("CCC |w:1,r|", "CCC"),
    ],
)
def test_drawings_are_unified(drawn, usual):
    assert parse(drawn).smiles == parse(usual).smiles


@pytest.mark.parametrize(
    "smiles",
    [
        "CC(=O)NC",
        "NC(N)=O",
        "CC(=S)NC",
        "O=c1cc[nH]c(=O)[nH]1",
        "Cn1ccc(N)nc1=O",
        "Cn1cnc2c(=O)[nH]c(N)nc21",
        "CC(=O)N[C@@H](C)C(=O)[O-]",
        "Oc1ccccc1",
    ],
)
def test_an_inchi_is_read_as_its_usual_tautomer(smiles):
    assert parse(Chem.MolToInchi(Chem.MolFromSmiles(smiles))).smiles == parse(smiles).smiles


def test_a_smiles_keeps_its_tautomer():
    assert parse("Oc1ccccn1").has("[OH]c")
    assert parse("CC(O)=C").has("[OH]C=C")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("C1CC", "unclosed ring"),
        ("CC(C", "invalid SMILES"),
        ("CC(C)(C)(C)C", "atom 2 .C. has more bonds than its valence allows"),
        ("c1ccnc1", "its double bonds cannot be placed"),
        ("Cc", "atom 2 .C. is written as aromatic"),
        ("CC\u200bCO", r"U\+200B"),
        ("InChI=1S/nonsense", "invalid InChI"),
        ("", "no structure"),
        ("C" * (MAX_ATOMS + 1), "more than"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_its_cause(text, cause):
    with pytest.raises(StructureError, match=cause):
        parse(text)


def test_input_atoms_point_into_the_users_own_molecule():
    mol = Chem.AddHs(Chem.MolFromSmiles("OC(=O)CN"))
    mol = Chem.RenumberAtoms(mol, list(reversed(range(mol.GetNumAtoms()))))
    molecule = parse(mol)
    assert (
        tuple(mol.GetAtomWithIdx(i).GetSymbol() for i in molecule.input_atoms) == molecule.symbols
    )
    assert not mol.GetAtomWithIdx(0).HasProp("input_atom")


def test_text_after_a_smiles_is_its_name():
    assert split_name("CCO  ethyl alcohol") == ("CCO", "ethyl alcohol")
    assert split_name("CCO |$;;$| ethanol") == ("CCO |$;;$|", "ethanol")


def test_matching_honours_stated_stereochemistry():
    l_alanine = "C[C@H](N)C(=O)O"
    assert parse(l_alanine).has(l_alanine)
    assert not parse("C[C@@H](N)C(=O)O").has(l_alanine)
    assert not parse("CC(N)C(=O)O").has(l_alanine)
    assert parse(l_alanine).has("CC(N)C(=O)O")
    assert not parse("C/C=C/C").has("C/C=C\\C")


def test_matching_does_not_stop_at_a_thousand():
    chain = parse("C" * 1500)
    assert len(chain.matches("CC")) == 1499
    assert len(chain.find("[$(CC)]")) == 1500


def test_the_packed_form_keeps_stereochemistry():
    molecule = parse("C/C=C\\[C@H](C)O")
    loaded = Molecule.from_bytes(molecule.to_bytes())
    assert (loaded.smiles, list(loaded.cip.values()), list(loaded.geometry.values())) == (
        molecule.smiles,
        ["S"],
        ["Z"],
    )


def test_a_salt_splits_into_its_organic_components():
    parts = organic_components(parse("CCN.CCN.OC(=O)CCC(=O)O.O.[Na+].[O-]C(=O)O"))
    assert [part.smiles for part in parts] == ["O=C(O)CCC(=O)O", "CCN"]
    assert organic_components(parse("CCN")) == []


def test_instances_of_a_generic_structure_keep_its_atoms():
    generic = parse("*C(=O)O")
    filled = instances(generic)
    assert len({one.smiles for one in filled}) > 3
    assert all(one.symbols[1:4] == generic.symbols[1:] and "*" not in one.smiles for one in filled)


def test_a_boron_cage_is_read_in_any_atom_order():
    cage = "[BH]1234[BH]567[BH]189[BH]2%10%11[BH]3%12%13[BH]45%14[BH]6%15%16[BH]78%17[BH]9%10%18[BH]%11%12%19[CH]%13%14%15[CH]%16%17%18%19"
    molecule = parse(cage)
    assert dict(molecule.elements) == {"B": 10, "C": 2}
    assert (
        parse(Chem.RenumberAtoms(molecule.mol, list(range(11, -1, -1)))).smiles == molecule.smiles
    )
