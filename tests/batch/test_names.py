import molkind


def test_names_become_structures_in_order(tmp_path):
    table = (
        'id,IUPAC name\n1,acetic acid\n2,no such thing\n3,\n4,"β-\nalanine"\n5,"ethane-1,2-diol"\n'
    )
    (tmp_path / "a.csv").write_text(table, encoding="utf-8")
    results = molkind.classify(tmp_path / "a.csv", names=True)
    assert [one.smiles for one in results] == ["CC(=O)O", None, None, "NCCC(=O)O", "OCCO"]
    assert [one.id for one in results if one.error] == ["2"]
    assert results[0].input == "acetic acid"


def test_a_row_with_only_a_chebi_id_is_classified(tmp_path):
    (tmp_path / "m.tsv").write_text("database_identifier\tsmiles\nCHEBI:16236\t\n\tCCN\n")
    assert [one.smiles for one in molkind.classify(tmp_path / "m.tsv")] == ["CCO", "CCN"]


def test_an_sdf_in_one_string_gives_every_record():
    from rdkit import Chem

    sdf = "".join(Chem.MolToMolBlock(Chem.MolFromSmiles(one)) + "$$$$\n" for one in ("CCO", "CCN"))
    assert [one.smiles for one in molkind.classify(sdf)] == ["CCO", "CCN"]
    assert "2 records" in molkind.classify([sdf])[0].error
