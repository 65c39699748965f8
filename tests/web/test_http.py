import csv
import io
import time
from http.client import HTTPConnection

import httpx
import pytest

from molkind.batch.reading.readers import open_source
from molkind.batch.reading.sources import Source
from molkind.batch.workers.pool import Pool
from molkind.ensemble.options import Options
from molkind.web import batches

ETHOXZOLAMIDE = "CCOc1ccc2nc(sc2c1)S(N)(=O)=O"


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
        ("explain", {"structure": "CCO", "class_id": "sulphonamide"}, "Did you mean"),
        ("explain", {"structure": "C1CC", "class_id": "alkane"}, "unclosed ring"),
        ("classify", {"structure": "CCO\nCCN"}, "use a batch"),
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
