import pytest
from rdkit import Chem

from molkind.base.notation import is_identifier, split_name
from molkind.chem.parsing import StructureError, parse, read


def molfile(smiles, *, alias=None, symbol=None, v3000=False):
    """The first atom, which must be carbon, gets the alias or the symbol."""
    mol = Chem.MolFromSmiles(smiles)
    block = Chem.MolToV3KMolBlock(mol) if v3000 else Chem.MolToMolBlock(mol)
    if alias:
        block = block.replace("M  END", f"A    1\n{alias}\nM  END")
    if symbol:
        block = block.replace(
            *((" 1 C ", f" 1 {symbol} ") if v3000 else (" C  ", f" {symbol:3}")), 1
        )
    return block


def inchi(smiles):
    return Chem.MolToInchi(Chem.MolFromSmiles(smiles))


def assert_read_as(structure, smiles, saying):
    parsed = read(structure)
    assert parsed.molecule.smiles == Chem.CanonSmiles(smiles)
    assert saying in "; ".join(parsed.changes)


@pytest.mark.parametrize(
    ("label", "group"),
    [
        *[("CF3", "FC(F)(F)"), ("OMe", "CO"), ("MeO", "CO"), ("NO2", "[O-][N+](=O)")],
        *[("CN", "N#C"), ("Ac", "CC(=O)"), ("iBu", "CC(C)C"), ("OTs", "Cc1ccc(cc1)S(=O)(=O)O")],
        *[("Ph", "c1ccccc1"), ("R1", "*"), ("Qqz", "*")],
    ],
)
def test_a_label_is_the_group_that_it_names(label, group):
    forms = [
        molfile("Cc1ccccc1", alias=label),
        molfile("Cc1ccccc1", symbol=label),
        molfile("Cc1ccccc1", symbol=label, v3000=True),
        Chem.MolFromMolBlock(molfile("Cc1ccccc1", alias=label)),
        molfile("Cc1ccccc1", alias=label, symbol="La"),
        molfile("Cc1ccccc1").replace(
            "M  END", f"M  STY  1   1 SUP\nM  SAL   1  1   1\nM  SMT   1 {label}\nM  END"
        ),
        f"*c1ccccc1 |${label};;;;;;$|",
    ]
    for form in forms:
        assert_read_as(form, group + "c1ccccc1", label)


def test_an_expanded_group_keeps_the_stereocentre_and_points_at_its_label():
    molecule = parse(molfile("C[C@H](N)CO", alias="COOH"))
    assert molecule.smiles == Chem.CanonSmiles("OC(=O)[C@H](N)CO")
    assert {molecule.input_atoms[atom] for atom in molecule.find("C(=O)O")} == {0}


@pytest.mark.parametrize(("alias", "smiles"), [("C7", "CCN"), ("OH", "OCN"), ("H3C", "CCN")])
def test_an_alias_may_name_one_atom(alias, smiles):
    assert parse(molfile("CCN", alias=alias)).smiles == Chem.CanonSmiles(smiles)


@pytest.mark.parametrize(
    ("drawn", "meant", "saying"),
    [
        ("[R]C(=O)O", "*C(=O)O", "R was read as *"),
        ("[R1]C(=O)O[R2]", "*C(=O)O*", "R2"),
        ("[Ph]C[COOH]", "OC(=O)Cc1ccccc1", "COOH"),
        ("NCC(O)=NCC(=O)O", "NCC(=O)NCC(=O)O", "imidic acid"),
        ("N=C(O)C[C@H](/N=C(\\O)/C=C/C)C(=O)O", "NC(=O)C[C@H](NC(=O)/C=C/C)C(=O)O", "2 imidic"),
        ("CC([O-])=NCC(=O)O", "CC(=O)NCC(=O)[O-]", "imidic acid"),
        ("CC(=O)O[Na]", "CC(=O)[O-].[Na+]", "Na was read as ionic"),
        ("CC(=O)O[Ca]OC(C)=O", "CC(=O)[O-].CC(=O)[O-].[Ca+2]", "Ca"),
        ("C[C@H](N)C(=O)O |&1:1|", "CC(N)C(=O)O", "racemic"),
        ("C[C@H](N)C(=O)O |o1:1|", "CC(N)C(=O)O", "not saying which"),
        ("C[C@H](N)C(=O)O |r|", "CC(N)C(=O)O", "relative"),
        ("C[C@H](O)[C@H](N)C(=O)O |a:3,&1:1|", "CC(O)[C@H](N)C(=O)O", "racemic"),
        ("CC(C)C |w:1,r|", "CC(C)C", "left out"),
        ("COCCO |Sg:n:1,2,3:3:ht|", "COCCOCCOCCO", "3 times"),
    ],
)
def test_what_reading_changes_is_said(drawn, meant, saying):
    assert_read_as(drawn, meant, saying)


@pytest.mark.parametrize(
    "smiles",
    [
        "C[Mg]Br",
        "CCCC[Li]",
        "COC(C)=N",
        "CC(=O)NC",
        "O[C@H]1CC[C@@H](O)CC1 |&1:1,4|",
        "[Rb+].[Cl-]",
    ],
)
def test_other_drawings_stay_as_they_are(smiles):
    parsed = read(smiles)
    assert (parsed.molecule.smiles, parsed.changes) == (Chem.CanonSmiles(smiles.split()[0]), ())


def test_a_racemic_molfile_has_no_configuration():
    assert parse(molfile("C[C@H](N)C(=O)O |&1:1|", v3000=True)).smiles == "CC(N)C(=O)O"


@pytest.mark.parametrize(
    ("polymer", "start", "unit", "count", "end"),
    [
        ("*NCC(*)=O |Sg:n:1,2,3,5::ht|", "", "NCC(=O)", 75, "O"),
        ("*N[C@@H](C)C(*)=O |Sg:n:1,2,3,4,6::ht|", "", "N[C@@H](C)C(=O)", 60, "O"),
        ("COCCO |Sg:n:1,2,3::ht|", "C", "OCC", 100, "O"),
        ("*CC* |Sg:n:0,1,2,3::ht|", "", "CC", 150, ""),
        ("*C/C=C(/C)C* |Sg:n:1,2,3,4,5::ht|", "", "C/C=C(/C)C", 60, ""),
        ("c1ccccc1C(*)C* |Sg:n:0,1,2,3,4,5,6,8::ht|", "", "C(c1ccccc1)C", 38, ""),
    ],
)
def test_a_repeat_unit_is_written_out(polymer, start, unit, count, end):
    for form in (polymer, molfile(polymer), molfile(polymer, v3000=True)):
        assert_read_as(form, start + unit * count + end, f"{count} repeat units")
        assert read(form).polymer


@pytest.mark.parametrize(
    "smiles",
    [
        "O=C([O-])c1ccc(O)cc1",
        "CC(=O)NCCCC[NH3+]",
        "[NH3+][C@@H](CCC(=O)[O-])C(=O)[O-]",
        "CNc1ccccn1",
        "Nc1ncnc2c1ncn2C",
        "CCNC(=N)N",
        "CCCC[Sn](CCCC)(CCCC)CCCC",
        "CC[Sn](Cl)(CC)CC",
        "C[Hg]Cl",
        "CC(=O)[O-].[Na+]",
        "C[N+](C)(C)CC(=O)[O-]",
    ],
)
def test_an_inchi_gives_the_molecule_of_its_smiles(smiles):
    assert parse(inchi(smiles)).smiles == parse(smiles).smiles


def test_no_cut_inchi_becomes_another_compound():
    whole = inchi("CC(=O)Oc1ccccc1C(=O)O")
    for end in range(len("InChI=1S/C9"), len(whole)):
        with pytest.raises(StructureError):
            parse(whole[:end])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("CCCCCC CCCC(=O)O", "a space"),
        ("NO SMILES", "a space"),
        (molfile("CCO") + "$$$$\n" + molfile("CCN") + "$$$$\n", "2 records"),
        ("*C.c1ccccc1 |m:0:2.3|", "no set position"),
        ("OC1CCC1 |LN:1:1.3.2.4|", "link node"),
        ("C=Cc1ccccc1 |Sg:mon:0,1,2,3,4,5,6,7::|", "polymer"),
        ("*CC* |Sg:n:1,2:99999:ht|", "more than"),
        ("C[C@H](N)O |w:1,&1:1|", "CXSMILES"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_understood_whole_is_refused(text, cause):
    with pytest.raises(StructureError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        *["NO SMILES", "N acetyl cysteine", "PC 34:1", "PIP2 38:4", "acetic acid"],
        *["CCCCCC CCCC(=O)O", "CC(=O)Oc1ccccc1 C(=O)O", "CCC (=O)O"],
    ],
)
def test_typed_text_is_not_cut(text):
    assert split_name(text) == (text, None)


@pytest.mark.parametrize(
    "text", ["CCO ethanol", "CC(=O)O C00033", "CCO 702", "CO\tmethanol", "CC(N)O (R)-thing"]
)
def test_a_plain_name_is_split_off(text):
    assert list(split_name(text)) == text.split()


def test_identifiers_are_told_from_structures():
    identifiers = ["chebi:15365", "BSYNRYMUTXBXSQ-UHFFFAOYSA-N", "PC 34:1", "Cer(d18:1/16:0)"]
    assert all(map(is_identifier, identifiers))
    assert not any(map(is_identifier, ["CCO", "c1:c:c:c:c:c1", "aspirin", "[CH3:1]O"]))


def test_a_large_sheet_of_rings_is_read():
    side, sheet = 20, Chem.RWMol()
    for atom in range(side * side):
        sheet.AddAtom(Chem.Atom(6))
        row, column = divmod(atom, side)
        if column:
            sheet.AddBond(atom - 1, atom, Chem.BondType.values[1 + column % 2])
        if row and (row + column) % 2:
            sheet.AddBond(atom - side, atom, Chem.BondType.SINGLE)
    assert len(parse(sheet).atoms) == side * side
