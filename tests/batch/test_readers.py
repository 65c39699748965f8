import csv
import gzip
import io
import json
import zipfile

import openpyxl
import pyarrow
import pytest
from pyarrow import parquet
from rdkit import Chem

from molkind.base.errors import MolkindError
from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.batch.reading.errors import (
    AmbiguousError,
    DamagedFileError,
    EmptyFileError,
    NoColumnError,
    UnreadFormatError,
)
from molkind.batch.reading.readers import open_inputs, open_source, read_records, text_records
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import read_table
from molkind.batch.records import Reading
from molkind.chem.parsing import parse

TWO = [("ethanol", "CCO"), ("glycol", "OCCO")]
ETHANOL = "InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3"


def records(content, name="file", **reading):
    data = content.encode() if isinstance(content, str) else content
    return list(open_source(Source(name, data), Reading(**reading)).records())


def read(content, name="file", **reading):
    return [
        (one.id, one.structure and parse(one.structure).smiles)
        for one in records(content, name, **reading)
    ]


def molfile(smiles, title="", v3000=False):
    return title + Chem.MolToMolBlock(Chem.MolFromSmiles(smiles), forceV3000=v3000)


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(members):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def clues(content, name="file", **reading):
    return [
        [(one.structure, one.holds)] * bool(one.structure) + list(one.fallbacks)
        for one in records(content, name, **reading)
    ]


SAME_TWO = {
    "list": "CCO ethanol\nOCCO glycol\n",
    "list with tabs, comments and gaps": "# solvents\n\nCCO\tethanol\n\n  OCCO   glycol",
    "list with a header": "SMILES Name\nCCO ethanol\nOCCO glycol\n",
    "CXSMILES": "CCO |$;;$| ethanol\nOCCO |w:1,r| glycol\n",
    "InChI list": f"{ETHANOL} ethanol\nInChI=1S/C2H6O2/c3-1-2-4/h3-4H,1-2H2 glycol\n",
    "commas": "name,smiles\nethanol,CCO\nglycol,OCCO\n",
    "spaces after commas": 'Name, SMILES\nethanol, "CCO"\nglycol, OCCO\n',
    "semicolons and blank rows": "sep=;\nNAME;Smiles;mass\n;;\nethanol;CCO;46,07\n\nglycol;OCCO;62,07\n",
    "title": 'My SMILES, exported today\n\nname\tParent SMILES\tInChIKey\nethanol\tCCO\tX\nglycol\tOCCO\tY\n',
    "title that is a SMILES": "CNS library\nname,smiles\nethanol,CCO\nglycol,OCCO\n",
    "repeated header": "name,smiles\nethanol,CCO\nname,smiles\nglycol,OCCO\n",
    "no header": "CCO,ethanol\nOCCO,glycol\n",
    "no header, name first": "ethanol\tCCO\nglycol\tOCCO\n",
    "InChI where SMILES is missing": f"name\tsmiles\tinchi\nethanol\tN/A\t{ETHANOL}\nglycol\tOCCO\t\n",
    "cell over two lines": 'name,note,smiles\nethanol,"one\n\ntwo",CCO\nglycol,,OCCO\n',
    "stray quotation marks": 'name\tnote\tsmiles\nethanol\t"5 mg\tCCO\nglycol\t"a" b\tOCCO\n',
    "molfiles in cells": f'name,molfile\nethanol,"{molfile("CCO")}"\nglycol,"{molfile("OCCO")}"\n',
    "SDF": molfile("CCO", "ethanol") + "$$$$\n" + molfile("OCCO", "glycol", v3000=True) + "$$$$\n",
    "SDF with gaps": "\n" + molfile("CCO", "ethanol") + "$$$$\n\n\n" + molfile("OCCO", "glycol"),
    "SDF named by a field": "".join(f"{molfile(s)}> <NAME>\n{n}\n\n$$$$\n" for n, s in TWO),
    "SDF with no drawings": "".join(f"{molfile('', n)}> <SMILES>\n{s}\n\n$$$$\n" for n, s in TWO),
    "MGF": f"BEGIN IONS\nTITLE=ethanol\nSMILES=N/A\n{ETHANOL}\n31 5\nEND IONS\n\nBEGIN IONS\nNAME=glycol\nsmiles=OCCO\nEND IONS\n",
    "MSP": 'NAME: ethanol\nSMILES: CCO\nNum Peaks: 1\n31 5\nName: glycol\nComments: "SMILES=OCCO" "x=1"\nNum Peaks: 0\n',
    "ditto marks": 'name\tsmiles\tfrom\nethanol\tCCO\t"\nglycol\tOCCO\t"\n',
    "inch marks": 'size,name,smiles\n"5,ethanol,CCO\n6",glycol,OCCO\n',
    "copied from a chat": "```csv\nname,smiles\nethanol,CCO\nglycol,OCCO\n```\n",
    "spaces": "name smiles\nethanol CCO\nglycol   OCCO\n",
    "a cell that reads like a heading": "name,Structure,from\nethanol,CCO,SMILES\nglycol,OCCO,InChI\n",
    "scaffold": f"name\tmurcko_smiles\tmolfile\nethanol\tc1ccccc1\t{ETHANOL}\nglycol\tC1CC1\tOCCO\n",
    "a column about SMILES": "name,has SMILES,parent SMILES\nethanol,yes,CCO\nglycol,yes,OCCO\n",
    "a note after the last column": "name,smiles,mg\nethanol,CCO,1,,check\nglycol,OCCO,2\n",
    "JSON": json.dumps([{"name": n, "Smiles": s, "mass": float("nan")} for n, s in TWO], indent=1),
    "wrapped JSON": json.dumps({"page": {"hits": [{"id": n, "mol": {"canonical_smiles": s}} for n, s in TWO]}}),
    "JSON by column": json.dumps({"id": {"0": "ethanol", "1": "glycol"}, "smiles": {"0": "CCO", "1": "OCCO"}}),
    "JSON Lines": "".join(json.dumps({"id": n, "smiles": s}) + "\n" for n, s in TWO),
    "MGF as GNPS writes it": f'BEGIN IONS\nNAME=ethanol\nSMILES= \nINCHI="{ETHANOL}"\nEND IONS\nBEGIN IONS\nNAME=glycol\nSMILES=N/A\nINCHI=InChI=OCCO\nEND IONS\n',
    "MSP as Golm writes it": f"Name: ethanol\nSynon: METB InChI: {ETHANOL}\nNum Peaks: 1\n31:100\n\nName: glycol\nSynon: SMILES: OCCO\nNum Peaks: 1\n31:100\n",
    "MassBank": "".join(f"ACCESSION: {n}\nCH$NAME: a\nCH$NAME: b\nCH$SMILES: {s}\nPK$PEAK: m/z\n  31 9\n//\n" for n, s in TWO),
    "mzTab": "MTD\tmzTab-version\t2.0.0-M\n\nSMH\tSML_ID\tsmiles\nSML\tethanol\tCCO|null\nCOM\tnote\nSML\tglycol\tOCCO\n\nSEH\tSME_ID\tsmiles\nSME\t1\tCCO\n",
}  # fmt: skip
SAVED = {
    "plain": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "Unicode Text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "zip": lambda text: zipped({"README.txt": "Hello", "__MACOSX/._a": "x", "folder/a": text}),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("kind", SAME_TWO)
def test_every_form_gives_the_same_records_from_a_file_or_a_pipe(kind):
    for save in SAVED.values():
        data = save(SAME_TWO[kind])
        assert read(data) == TWO
        piped = open_source(Source("pipe", io.BytesIO(data)))
        piped.columns()
        assert [record.id for record in piped.records()] == ["ethanol", "glycol"]


def test_a_pipe_longer_than_its_head_loses_nothing():
    text = "".join(f"CCO molecule {number}\n" for number in range(30_000))
    for data in (text.encode(), gzip.compress(text.encode())):
        ids = [one.id for one in open_source(Source("pipe", io.BytesIO(data))).records()]
        assert ids == [f"molecule {number}" for number in range(30_000)]


def test_workbook_with_a_cover_sheet_and_a_title():
    table = [
        ["Solvents"],
        [],
        ["Name", "SMILES", "mass"],
        ["ethanol", "CCO", 46.07],
        [],
        ["glycol", "OCCO"],
    ]
    data = workbook(cover=[["Read me"]], data=table)
    assert read(data) == TWO
    assert records(data)[0].cells == {"Name": "ethanol", "SMILES": "CCO", "mass": 46.07}


def test_two_sheets_of_molecules_need_a_choice():
    data = workbook(first=[["smiles"], ["C"]], second=[["smiles"], ["N"]])
    with pytest.raises(MolkindError, match="'first', 'second'"):
        read(data)
    assert read(data, sheet="SECOND") == [(None, "N")]


def test_parquet():
    saved = io.BytesIO()
    parquet.write_table(pyarrow.table({"id": [7, 8], "SMILES": ["CCO", None]}), saved)
    assert read(saved.getvalue()) == [("7", "CCO"), ("8", None)]


def test_columns_are_chosen_by_name_or_option():
    assert read("canonical_smiles,IsomericSMILES\nCC=CC,C/C=C/C\n") == [(None, "C/C=C/C")]
    reaction = "step,reactant_smiles,product_smiles\nfirst,CCO,CC=O\n"
    with pytest.raises(MolkindError, match="'reactant_smiles', 'product_smiles'"):
        read(reaction)
    assert read(reaction, structure_column="Product SMILES", id_column="STEP") == [
        ("first", "CC=O")
    ]
    with pytest.raises(MolkindError, match="several columns"):
        read("smiles,smiles\nC,N\n")
    with pytest.raises(MolkindError, match=r"no structure or name column.*'label', 'thing'"):
        read("label,thing\nethanol,CCO\n")
    with pytest.raises(MolkindError, match="no 'code' column"):
        read("name,smiles\nethanol,CCO\n", id_column="code")


@pytest.mark.parametrize(
    "bad", ["not_a_smiles", "invalid smiles", "bad_smiles\tx", "a,b", "#$%", '"']
)
def test_a_bad_line_in_a_list_is_a_record_wherever_it_is(bad):
    for position in range(3):
        lines = ["CCO", "CCN"]
        lines.insert(position, bad)
        assert [one.input for one in records("\n".join(lines))] == [
            line.split("\t")[0] for line in lines
        ]


def test_the_word_smiles_in_a_list_hides_no_line_above_it():
    assert [one.input for one in records("CCO\nCCN\nsmiles\nCCC\n")] == [
        "CCO",
        "CCN",
        "smiles",
        "CCC",
    ]


def test_a_name_is_not_taken_for_a_heading_nor_an_id_for_a_structure():
    assert read(f"CCO\tsmiles\n{ETHANOL}\tinchi\n") == [("smiles", "CCO"), ("inchi", "CCO")]
    assert read("id\tparent smiles\nC1\tCCO\nC2\tCCN\n") == [("C1", "CCO"), ("C2", "CCN")]


def test_a_list_keeps_further_fields_and_rows_with_no_structure():
    first, second = records("CCO\tEOH\tethyl alcohol\n\tCO\tcobalt\n")
    assert (first.id, first.cells) == ("EOH", {"comment": "ethyl alcohol"})
    assert (second.id, second.structure, second.error) == ("CO", None, None)


def test_shifted_cells_are_an_error_and_are_kept():
    shifted, sound = records(
        "name,smiles\nN,N,N-trimethylglycine,C[N+](C)(C)CC([O-])=O\nethanol,CCO\n"
    )
    assert "more cells than the header" in shifted.error
    assert shifted.cells["smiles"] == "N,N-trimethylglycine,C[N+](C)(C)CC([O-])=O"
    assert sound.structure == "CCO"
    assert read("smiles,name\nOCCO,1,2-diol\n") == [("1,2-diol", "OCCO")]


def test_candidate_structures_are_not_guessed_between():
    (record,) = records("id\tsmiles\n1\tCCO | COC\n")
    assert record.error == "the row lists 2 candidate structures"


def test_an_overlong_record_is_an_error_and_the_next_is_read():
    long = "C" * (2 * MAX_TEXT_LENGTH + 5)
    for text in (f"N\n{long}\nO\n", f"{molfile('N')}$$$$\n{long}\n$$$$\n{molfile('O')}"):
        first, second, third = records(text)
        assert "longer than" in second.error
        assert [parse(one.structure).smiles for one in (first, third)] == ["N", "O"]


def test_a_damaged_sdf_record_is_an_error():
    cut, whole = records(molfile("CCO")[:-30] + "\n$$$$\n" + molfile("CCN"), "a.sdf")
    assert "M  END" in cut.error
    assert parse(whole.structure).smiles == "CCN"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["Caféine", "5 µM", "25 °C", "(±)-camphor", "Essigsäure"])
def test_the_usual_encodings_need_no_option(name, encoding):
    filler = "aspirin,CC(=O)Oc1ccccc1C(=O)O\n"
    for rows in (0, 12_000):
        text = f"name,smiles\n{filler * rows}{name},CCO\n"
        assert list(Source("file", text.encode(encoding)).lines())[-1] == f"{name},CCO\n"


@pytest.mark.parametrize("name", ["Δ9-THC", "5 µM", "m²", "ω-3", "½"])
def test_utf8_among_smiles_is_not_taken_for_another_encoding(name):
    assert records(f"name,smiles\n{name},CC(C)CC(C(C1CC(=O)CC1C(=O)O)O)N\n")[0].id == name


def test_a_character_that_straddles_two_blocks_is_whole():
    for shift in range(3):
        text = "x" * shift + "酢酸 a\n" * 40_000
        assert "".join(Source("file", text.encode()).lines()) == text


def test_another_encoding_is_refused_until_it_is_named():
    data = "name,smiles\n酒精,CCO\n酢酸,CC(=O)O\n".encode("cp932")
    with pytest.raises(UnreadFormatError) as refusal:
        records(data)
    assert refusal.value.setting == "encoding"
    assert next(open_source(Source("f", data, "cp932")).records()).id == "酒精"


@pytest.mark.parametrize(
    "data", [gzip.compress(b"CCO\n" * 9)[:-9], b"PK\3\4 not a zip", b"PAR1 cut off"]
)
def test_a_damaged_file_is_named(data):
    with pytest.raises(MolkindError, match="cannot read upload"):
        records(data, "upload")


def test_arguments_are_structures_files_or_folders(tmp_path):
    (tmp_path / "b.smi").write_text("N\n")
    (tmp_path / "a.smi").write_text("O\n")
    (tmp_path / "_SUCCESS").write_text("done")
    given = ["CC.Cl", "C" * 600, "CCO lot 1.a", "F/C=C/F", str(tmp_path)]
    assert [one.input for one in read_records(given)] == [
        "CC.Cl",
        "C" * 600,
        "CCO",
        "F/C=C/F",
        "O",
        "N",
    ]
    for missing in ("missing.csv", "CCO.sdf", "B files/my list.smi"):
        with pytest.raises(MolkindError, match="there is no file"):
            open_inputs([missing])


def test_a_cell_is_never_cut_at_a_space():
    cells = ["CCCCCC CCCC(=O)O", "NO SMILES", "CCO ethanol", "CCO"]
    table = "id,smiles\n" + "".join(f"{at},{cell}\n" for at, cell in enumerate(cells))
    assert clues(table) == [[(cell, "structure")] for cell in cells]
    assert [one.structure for one in records("\n".join(["smiles", *cells]), "a.csv")] == cells
    assert records("CCCCCC CCCC(=O)O\tacid\nCCO\tethanol\n")[0].structure == cells[0]


@pytest.mark.parametrize(
    "names",
    [
        ["aspirin", "acetic acid", "drug", "N acetyl cysteine"],
        ["1,2-dichloroethane", "N,N-dimethylglycine", "(2R,3S)-isocitric acid", "1,3-butadiene"],
        ["Cer 18:1;O2/16:0", "SM 18:1;O2/16:0", "PC 34:1"],
        ["CHEBI:15365", "BSYNRYMUTXBXSQ-UHFFFAOYSA-N"],
        [ETHANOL, "InChI=1S/CH4O/c1-2/h2H,1H3", ETHANOL],
    ],
)
def test_a_list_of_names_or_ids_is_read_whole(names):
    for name in ("list.txt", "list.csv"):
        for header in ("", "Compound\n", "Compounds for Monday morning\n\nName\n"):
            assert [one.structure for one in records(header + "\n".join(names), name)] == names
    assert [one.structure for one in records(workbook(a=[[one] for one in names]))] == names


def test_a_second_header_hides_no_row_above_it():
    first, *others = records("smiles\nCCO\n\nid,smiles\n1,CCN\n", "a.csv")
    assert (first.structure, len(others)) == ("CCO", 2)


def test_a_json_list_of_strings_is_read_like_a_list():
    assert clues('["CO", "urea"]') == [[("CO", "any")], [("urea", "any")]]


def test_a_row_of_group_headings_above_names_is_a_title():
    assert clues("Details,Values\nCompound,mg\nurea,1.5\n") == [[("urea", "name")]]


def test_a_row_falls_back_on_its_ids_and_then_its_name():
    maf = f"metabolite_identification\tdatabase_identifier\tsmiles\tinchi\nspirit\tCHEBI:16236\tCCO\t{ETHANOL}\nCO\t\t\t\n\t\t\t\n"
    full, named, blank = records(maf)
    assert [clue.text for clue in full.fallbacks] == [ETHANOL, "CHEBI:16236", "spirit"]
    assert (named.structure, named.fallbacks, blank.fallbacks) == (None, (("CO", "name"),), ())
    assert clues("Name;ChEBI ID\nspirit;16236\n") == [[("CHEBI:16236", "name"), ("spirit", "name")]]
    assert clues("compound,mg\nPIP,1\nCC(=O)O,2\nurea,3\nurea,4\n")[:3] == [
        [("PIP", "name")],
        [("CC(=O)O", "any")],
        [("urea", "name")],
    ]


@pytest.mark.parametrize(
    ("content", "kind", "choices"),
    [
        ("a_smiles,b_smiles\nCCO,CCN\n", AmbiguousError, ("a_smiles", "b_smiles")),
        ("name,parent\nphenol,c1ccccc1\n", AmbiguousError, ("parent", "name")),
        ("CCO,CCN\nCCC,CCS\n", AmbiguousError, ("column 1", "column 2")),
        ("no,scaffold_smiles\n1,c1ccccc1\n", NoColumnError, ("no", "scaffold_smiles")),
        ("what,sort\naspirin,drug\nurea,waste\n", NoColumnError, ("what", "sort")),
        (workbook(a=[["smiles"], ["CCO"]], b=[["CCN"], ["CCS"]]), AmbiguousError, ("a", "b")),
    ],
    ids=range(6),
)
def test_a_doubt_is_a_refusal_with_the_choices_and_no_flag(content, kind, choices):
    with pytest.raises(kind) as refusal:
        records(content)
    assert refusal.value.choices == choices
    assert "--" not in str(refusal.value)
    assert records(content, **{refusal.value.setting: choices[0]})


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "PNG picture"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "xls"),
        (zipped({"word/document.xml": "<a/>"}), "Word"),
        (zipped({"inner.zip": zipped({"a.smi": "CCO"})}), "archive in an archive"),
        ("# made today\n@<TRIPOS>MOLECULE\nethanol\n", "mol2"),
        ("2\nhydrogen\nH 0.0 0.0 0.0\nH 0.7 0.0 0.0\n", "xyz"),
        (Chem.MolToPDBBlock(Chem.MolFromSmiles("CCO")), "PDB"),
        ('<?xml version="1.0"?>\n<!DOCTYPE CDXML SYSTEM "x.dtd">\n<CDXML/>', "cdxml"),
        ("$RXN\n\n\n\n  1  0\n$MOL\n" + molfile("C"), "reaction"),
        (bytes(range(256)) * 4, "binary"),
    ],
    ids=range(11),
)
def test_an_unread_format_gets_one_refusal_that_names_it(content, named):
    with pytest.raises(UnreadFormatError, match=named):
        records(content)


@pytest.mark.parametrize(
    "content",
    [
        "",
        " \n\n",
        "\ufeff",
        ",,\n,,\n",
        "# nothing\n",
        "[]",
        gzip.compress(b""),
        zipped({}),
        workbook(a=[]),
    ],
    ids=range(9),
)
def test_an_empty_file_is_refused(content):
    with pytest.raises(EmptyFileError, match="empty"):
        records(content)


def test_an_archive_gives_the_records_of_all_its_files():
    members = {
        "a.smi": "CCO ethanol",
        "b.xlsx": workbook(a=[["name", "smiles"], ["glycol", "OCCO"]]),
    }
    assert read(zipped(members)) == TWO


def test_a_workbook_keeps_far_notes_and_formulas_with_no_value():
    rows = [["smiles", "mg"], *[["CCO", 1]] * 150, ["=A2", "=B2*2", None, "check"]]
    first, *_, last = records(workbook(a=rows))
    assert (first.structure, first.cells["column 4"]) == ("CCO", None)
    assert last.cells == {"smiles": "=A2", "mg": "=B2*2", "column 3": None, "column 4": "check"}
    assert "formula with no stored value" in last.error


def test_invalid_json_names_the_line():
    with pytest.raises(DamagedFileError, match="line 3"):
        records('[\n{"smiles": "C"},\n{"smiles" "N"}]')


def test_an_sdf_as_one_string_gives_every_record():
    assert [one.id for one in text_records(SAME_TWO["SDF"])] == ["ethanol", "glycol"]


def test_a_table_of_other_things():
    table = read_table(
        Source("papers", b"Search results\nPMID;Article Title\n\n1;Enzymes\n"), ["article title"]
    )
    assert [row.cells[table.require("title", "article_title")] for row in table.rows()] == [
        "Enzymes"
    ]
    assert table.find("abstract") is None


def test_real_files_give_their_counts(shared_data):
    folder = shared_data / "user_files"
    for entry in csv.DictReader((folder / "INDEX.tsv").read_text().splitlines(), delimiter="\t"):
        found = list(read_records([str(folder / entry["file"])]))
        molecules = [parse(one.structure) for one in found if one.structure]
        assert (len(found), len(molecules)) == (int(entry["records"]), int(entry["molecules"])), (
            entry
        )
        assert not any(one.error for one in found)
