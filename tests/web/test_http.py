import csv
import io
import time
from collections import Counter
from http.client import HTTPConnection

import httpx
import pytest
from openpyxl import load_workbook
from rdkit import Chem

from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source
from molkind.batch.workers.pool import Pool
from molkind.ensemble.options import Options
from molkind.web import batches
from molkind.web.registry_routes import SeriesRow, series_row

ETHOXZOLAMIDE = "CCOc1ccc2nc(sc2c1)S(N)(=O)=O"
MOLFILE = Chem.MolToMolBlock(Chem.MolFromSmiles("CCO"))


def finished(client, content, **parameters):
    batch = client.post("/api/batches", content=content, params=parameters).json()
    for _ in range(1200):
        batch = client.get(f"/api/batches/{batch['id']}").json()
        if batch["state"] in ("done", "failed"):
            return batch
        time.sleep(0.1)
    raise TimeoutError


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("classify", rb'{"structure": "C\ud800"}', 200),
        ("classify", rb'{"structure": "CCO lot\ud800"}', 200),
        ("classify", rb'{"structure": ["\ud800"], "method": NaN}', 422),
        ("explain", rb'{"structure": "CCO", "class_id": "\ud800"}', 422),
    ],
)
def test_a_lone_surrogate_is_no_server_error(client, path, body, status):
    headers = {"content-type": "application/json"}
    assert client.post(f"/api/{path}", content=body, headers=headers).status_code == status


def test_an_ambiguous_upload_lists_the_choices(client):
    reply = client.post("/api/batches", content=b"a_smiles,b_smiles\nCCO,CCN\n").json()
    assert (reply["setting"], reply["choices"]) == ("structure_column", ["a_smiles", "b_smiles"])


def test_a_molecule_is_classified_drawn_and_explained(client):
    reply = client.post("/api/classify", json={"structure": ETHOXZOLAMIDE}).json()
    assert "sulfonamide" in {one["name"] for one in reply["result"]["classes"]}
    question = {"structure": ETHOXZOLAMIDE, "class_id": "sulfonamide"}
    why = client.post("/api/explain", json=question).json()
    assert why["explanation"]["member"]
    assert why["svg"].count("<ellipse") == len(why["explanation"]["atoms"]) > 0


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("explain", {"structure": "CCO", "class_id": "sulfonamid"}, "Did you mean"),
        ("explain", {"structure": "C1CC", "class_id": "alkane"}, "unclosed ring"),
        ("classify", {"structure": "CCO\nCCN"}, "use a batch"),
        ("classify", {"structure": 50 * f"{MOLFILE}$$$$\n"}, "SDF of 50 records"),
        ("explain", {"structure": "tocopherol", "class_id": "alkane"}, "gamma-tocopherol"),
    ],
)
def test_a_bad_request_says_why(client, path, body, cause):
    reply = client.post(f"/api/{path}", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_a_structure_is_never_taken_for_a_path(client, tmp_path):
    (tmp_path / "private.smi").write_text("CCO\n")
    reply = client.post("/api/classify", json={"structure": str(tmp_path / "private.smi")})
    assert reply.json()["result"]["status"] == "error"


def test_a_batch_keeps_every_row_and_can_be_filtered(client):
    content = f"Name;SMILES\n=1+1;{ETHOXZOLAMIDE}\nbad;C1CC\nethanol;CCO\n"
    batch = finished(client, content, name="mine.csv")
    assert (batch["total"], batch["counts"]["CHEBI:35358"], batch["counts"]["problems"]) == (
        3,
        1,
        1,
    )
    path = f"/api/batches/{batch['id']}"
    cards = client.get(f"{path}/records", params={"class_id": "CHEBI:15734"}).json()
    assert [(card["row"], card["id"]) for card in cards] == [(3, "ethanol")]
    rows = list(csv.DictReader(io.StringIO(client.get(f"{path}/table").text)))
    assert [row["status"] for row in rows] == ["ok", "error", "ok"]
    assert not rows[0]["Name"].startswith("=")
    client.delete(path)
    assert client.get(path).status_code == 404


def test_the_queue_and_the_size_of_a_batch_are_limited(monkeypatch):
    monkeypatch.setattr(batches, "MAX_RECORDS", 2)
    queue = batches.Batches(Pool())
    batch = queue.start("big", open_source(Source("big.smi", b"C\nCC\nCCC\n")), Options())
    while batch.state != "failed":
        assert batch.state != "done"
        time.sleep(0.01)
    assert "limit is 2 records" in batch.error
    with pytest.raises(batches.QueueFull):
        for _ in range(batches.MAX_UNFINISHED + 1):
            queue.start("small", open_source(Source("small.smi", b"C\n")), Options())
    queue.close()


def test_other_sites_cannot_post_or_rebind(client):
    body = {"structure": "CCO", "class_id": "alkane", "member": True}
    for origin in ("http://other.example", "null"):
        assert (
            client.post("/api/feedback", json=body, headers={"Origin": origin}).status_code == 403
        )
    assert client.get("/api/feedback", headers={"Host": "other.example"}).status_code == 400
    assert "CHEBI:18310" not in client.get("/api/feedback").text


@pytest.mark.parametrize(
    ("path", "size"), [("/api/classify", 2 << 20), ("/api/batches", 101 << 20)]
)
def test_an_oversized_request_is_refused_unread(client, path, size):
    connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=30)
    connection.request("POST", path, headers={"Content-Length": size})
    assert connection.getresponse().status == 413
    connection.close()


def test_feedback_survives_a_restart(serving, tmp_path):
    body = {"structure": "OCC", "class_id": "primary alcohol", "member": False, "note": "=SUM(1)"}
    with serving(tmp_path / "marks.sqlite") as url:
        httpx.post(
            f"{url}/api/feedback", json=body, timeout=120, trust_env=False
        ).raise_for_status()
    with serving(tmp_path / "marks.sqlite") as url:
        exported = httpx.get(f"{url}/api/feedback", trust_env=False).text
    (row,) = csv.DictReader(io.StringIO(exported), delimiter="\t")
    assert (row["smiles"], row["class_id"], row["member"].lower()) == (
        "CCO",
        "CHEBI:15734",
        "false",
    )
    assert not row["note"].startswith("=")
    assert row["class_name"] == "primary alcohol"


def test_a_mark_is_withdrawn_alone(client):
    for class_id in ("ketone", "alkene"):
        mark = {"structure": "CCCCCCC(C)=O", "class_id": class_id, "member": True}
        stored = client.post("/api/feedback", json=mark).json()
    assert client.request("DELETE", "/api/feedback", json=stored).status_code == 204
    marks = client.get("/api/feedback/marks").json()
    assert [one["class_name"] for one in marks if one["smiles"] == stored["smiles"]] == ["ketone"]


@pytest.mark.parametrize(
    ("text", "member_of"),
    [
        ("Aspirin", "carboxylic ester"),
        ("CHEBI:27732", "purines"),
        ("LFQSCWFLJHTTHZ-UHFFFAOYSA-N", "primary alcohol"),
        ("PC 34:1", "phosphatidylcholine"),
        (f"{MOLFILE}$$$$\n", "primary alcohol"),
    ],
)
def test_every_route_takes_names_and_ids(client, text, member_of):
    body = {"structure": text, "class_id": member_of, "member": True}
    result = client.post("/api/classify", json=body).json()["result"]
    assert result["kind"]["id"] == result["classes"][0]["id"]
    assert len(result["levels"]) == 3
    assert client.post("/api/explain", json=body).json()["explanation"]["member"]
    assert client.post("/api/feedback", json=body).json()["smiles"] == result["smiles"]
    drug = client.post("/api/atc", json=body).json()
    assert drug["taken_for"] == result["taken_for"]


def test_names_are_suggested_and_never_guessed(client):
    assert client.get("/api/names?start=CAFF").json()[0]["id"] == "CHEBI:27732"
    result = client.post("/api/classify", json={"structure": "tocopherol"}).json()["result"]
    assert result["status"] == "error"
    assert "gamma-tocopherol" in [one["name"] for one in result["candidates"]]


def test_no_part_of_a_smiles_is_dropped(client):
    reply = client.post("/api/classify", json={"structure": "CC(=O)Oc1ccccc1 C(=O)O"}).json()
    assert "is a space" in reply["result"]["error"]


def table_of(client, batch, **parameters):
    reply = client.get(f"/api/batches/{batch['id']}/table", params=parameters)
    return list(csv.DictReader(io.StringIO(reply.text)))


def test_counts_agree_with_the_download_for_salts_too(client):
    batch = finished(client, "CC(=O)[O-].[Na+]\nCN.Cl\nCC(=O)O\nglycine\nalanine\nC1\n")
    rows = table_of(client, batch)
    in_table = Counter(one for row in rows for one in (row["class_ids"] or "problems").split(" | "))
    assert batch["counts"] == in_table
    in_chart = {
        (first["name"], second["name"], third["name"]): third["molecules"]
        for first in batch["levels"]
        for second in first["below"]
        for third in second["below"]
    }
    paths = [(row["superclass"], row["class"], row["subclass"]) for row in rows if row["kind"]]
    assert in_chart == Counter(paths)
    assert sum(first["molecules"] for first in batch["levels"]) == 5


def test_records_are_sorted_and_filtered(client):
    batch = finished(client, "C1 broken\ncholesterol\nglycine\nalanine\n", name="few.txt")

    def names(**selection):
        reply = client.get(f"/api/batches/{batch['id']}/records", params=selection)
        assert int(reply.headers["X-Total-Count"]) == len(table_of(client, batch, **selection))
        return [card["name"] for card in reply.json()]

    assert names() == ["broken", "cholesterol", "glycine", "alanine"]
    assert names(sort="levels")[2:] == ["cholesterol", "broken"]
    assert names(sort="name", descending=True) == ["glycine", "cholesterol", "alanine", "broken"]
    assert names(level=["steroids"]) == names(search="CHOLE sterol") == ["cholesterol"]
    assert names(class_id="problems", level=["steroids"]) == []


def test_a_metabolomics_table_opens_on_acids_and_amino_acids(client, shared_data):
    path = shared_data / "user_files" / "m_MTBLS1_maf.tsv"
    batch = finished(client, path.read_bytes(), name=path.name)
    on_top = {one["name"] for one in batch["levels"][:2]}
    assert on_top == {"amino acids and peptides", "organic acids"}


def test_downloads_open_whole_in_excel(client):
    """Excel reads a CSV as Windows-1252 unless it has a byte-order mark, and evaluates formulas."""
    content = "name,smiles,mass\nβ-alanine é,NCCC(=O)O,89.09\n=1+1,CCO,46\n"
    batch = finished(client, content, name="mine.csv", method="curated")
    path = f"/api/batches/{batch['id']}/table"
    text = client.get(path, params={"format": "excel-csv"})
    assert text.headers["Content-Disposition"].endswith('"molkind-curated.csv"')
    assert text.content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(text.content.decode("utf-8-sig")))
    assert [row["name"] for row in rows] == ["β-alanine é", "'=1+1"]
    sheet = load_workbook(io.BytesIO(client.get(path, params={"format": "xlsx"}).content)).active
    columns = {column[0].value: column[1:] for column in sheet.columns}
    assert [(cell.value, cell.data_type) for cell in columns["name"]] == [
        ("β-alanine é", "s"),
        ("=1+1", "s"),
    ]
    assert [cell.value for cell in columns["mass"]] == [89.09, 46]
    assert sheet.freeze_panes and sheet.auto_filter.ref


@pytest.mark.parametrize("route", ["batches", "rankings", "papers"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \n\n", "is empty"),
        (b"title,smiles\n", "holds no"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "PNG picture"),
        (bytes(1000), "is binary"),
    ],
)
def test_a_useless_upload_gives_its_cause_and_no_flag(client, route, content, cause):
    reply = client.post(f"/api/{route}", content=content)
    said = reply.json()["detail"] if reply.is_error else finished(client, content)["error"]
    assert cause in said
    assert "--" not in said


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("name,smiles\n\nfirst,CCO\nsecond,C1\n", "row 4"),
        ("CCO\n\nC1\n", "line 3"),
        (f"{MOLFILE}$$$$\nbroken\nM  END\n$$$$\n", f"line {len(MOLFILE.splitlines()) + 2}"),
    ],
)
def test_a_broken_record_gives_its_place(client, content, place):
    batch = finished(client, content)
    [card] = client.get(f"/api/batches/{batch['id']}/records?class_id=problems").json()
    assert card["place"] == place


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("amino acids", "amino acid"),
        ("β-lactam", "beta-lactam"),
        ("sulphonamide", "sulfonamide"),
        ("triacylglycerol", "triglyceride"),
        ("chebi:35358", "sulfonamide"),
    ],
)
def test_a_class_is_found_as_chemists_spell_it(client, text, name):
    assert client.get("/api/classes", params={"search": text}).json()[0]["name"] == name


def test_a_row_of_a_series_is_pointed_out():
    source = '@series(rows=[\n    row("CHEBI:1", "a"),\n    row(\n"CHEBI:12", "b"),\n])\ndef f(): 1'
    assert series_row(source, "CHEBI:12") == SeriesRow(first_line=3, last_line=4, rows=2)
    assert series_row('@program("CHEBI:1", "a")\ndef f(): 1', "CHEBI:1") is None


def test_a_ranking_is_kept_filtered_and_downloaded(client):
    content = (
        "pmid\tdoi\ttitle\tabstract\n"
        "\t10.1/a<b\tPatients in the clinic\tWe were with them during their stay\n"
        "12\t\tPotent kinase inhibitors\tThese were synthesized, and all of them showed activity\n"
    )
    ranking = client.post("/api/rankings", content=content).json()
    assert client.post("/api/papers", content=content).json() == ranking["papers"]
    links = [one["link"] for one in ranking["papers"]]
    assert links == ["https://pubmed.ncbi.nlm.nih.gov/12/", "https://doi.org/10.1/a%3Cb"]
    terms = {word for one in ranking["papers"] for word in one["terms_for"] + one["terms_against"]}
    assert "inhibitors" in terms
    assert terms.isdisjoint({"in", "the", "we", "were", "with", "their", "these", "and", "of"})
    path = f"/api/rankings/{ranking['id']}"
    assert client.get(path, params={"keyword": "SYNTH"}).json()["matching"] == 1
    table = client.get(f"{path}/table", params={"keyword": "clinic"}).text
    assert [row["id"] for row in csv.DictReader(io.StringIO(table))] == ["10.1/a<b"]
