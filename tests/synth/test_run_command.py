"""`molkind synth run` as a user starts it: the real client, a real sandbox, a scripted server."""

import json
import signal
import threading
from collections import Counter
from contextlib import closing
from itertools import cycle

from scripted_api import KEY, Fail, Say, ScriptedApi, fenced
from sources import pattern_program

from molkind.programs.registry import Registry
from molkind.synth.ledger.journal import Journal

# By name: the SMILES that begins or ends a chain, and a pattern for the group.
HEADS = {
    "chloro": ("Cl", "Cl"),
    "bromo": ("Br", "Br"),
    "iodo": ("I", "I"),
    "cyano": ("N#C", "N#C"),
    "silyl": ("[SiH3]", "[SiH3]"),
}
TAILS = {
    "fluoride": ("F", "F"),
    "thiol": ("S", "[SH]"),
    "alkyne": ("C#C", "C#C"),
    "benzene": ("c1ccccc1", "c1ccccc1"),
    "phosphine": ("P", "[PH2]"),
    "borane": ("B", "[BH2]"),
    "selenol": ("[SeH]", "[SeH]"),
    "cyclopropane": ("C1CC1", "C1CC1"),
    "sulfone": ("S(C)(=O)=O", "S(=O)=O"),
}
# By class id: its name, its pattern, and its parent's name.
CLASSES = {f"OWN:{head}": (head, smarts, ()) for head, (_, smarts) in HEADS.items()} | {
    f"OWN:{head}_{tail}": (f"{head} {tail}", f"{HEADS[head][1]}.{smarts}", head)
    for head in HEADS
    for tail, (_, smarts) in TAILS.items()
}


def fifty_classes(folder):
    rows = ["smiles,class,parent,definition"]
    rows += [f",{head},,Has a {head} group." for head in HEADS]
    rows += [
        f"{HEADS[head][0]}{'C' * length}{TAILS[tail][0]},{head} {tail},{head},"
        for head in HEADS
        for tail in TAILS
        for length in range(1, 6)
    ]
    (folder / "fifty.csv").write_text("\n".join(rows))
    return folder / "fifty.csv"


def author(call):
    """Some classes are right at once, some after feedback or a review, some only for `strong`."""
    name, smarts, parent = CLASSES[call.class_id]
    if call.is_review:
        return call.answers(smarts)
    habit, mending = list(CLASSES).index(call.class_id) % 7, "was not accepted" in call.user
    if (habit == 1 and not mending) or (habit == 3 and call.model == "weak"):
        smarts = "[U]"
    elif habit == 2 and parent and not mending:
        smarts = "C"
    return fenced(pattern_program(call.class_id, name, smarts, within=parent))


class Faulty:
    """The same author behind every fault. It kills the run as certain calls arrive."""

    def __init__(self, kill_at):
        self.kill_at, self.process, self.over = kill_at, None, threading.Event()
        self.seen, self.injected, self.answered = set(), Counter(), 0
        self.faults = cycle(["429", "chatty", "500", "cut", "none", "empty", "503", "chatty"])

    def __call__(self, call):
        if "temperature" in call.body:
            return self.noted("sampling", Fail(400, "Unsupported parameter: 'temperature'"))
        fault = "none" if call.user in self.seen else next(self.faults)
        self.seen.add(call.user)
        text = author(call)
        if len(self.seen) == 5 and not self.injected["time-out"]:
            return self.noted("time-out", Fail(0, until=self.over))
        if fault.isdigit():
            headers = {"Retry-After": "0"} if self.injected[fault] else {}
            return self.noted(fault, Fail(int(fault), f"busy, {KEY}", headers))
        if fault in ("cut", "empty"):
            return self.noted(fault, Say(text[:18], "length") if fault == "cut" else Say(None))
        self.answered += 1
        if self.answered in self.kill_at:
            self.process.kill()
        chatter = f"Sure, {KEY}! Say:\n```\nCCO\n```\nSo:\n\n{text}\n\nI hope that helps."
        return self.noted(fault, chatter if fault == "chatty" else text)

    def noted(self, fault, reply):
        self.injected[fault] += 1
        return reply


def options(tmp_path, ontology, registry):
    (tmp_path / "base").mkdir(exist_ok=True)
    return ["--ontology", ontology, "--registry", tmp_path / registry, "--base", tmp_path / "base"]


def finished(process, status=0):
    output = "".join(process.communicate(timeout=900))
    assert process.returncode == status, output
    return output


def contents(folder):
    """All that `classify` and `promote` read."""
    files = [record.path for record in Registry(folder).records.values()]
    names = [*files, "manifest.json", "hierarchy.json", "cases/entities.json"]
    return {name: (folder / name).read_text() for name in names}


def test_fifty_classes_end_the_same_through_every_fault_and_two_kills(tmp_path):
    table, budget = fifty_classes(tmp_path), 2.0

    def start(api, registry, *more):
        return api.start(
            *("synth", "run", "--missing", *options(tmp_path, table, registry)),
            *("--model", "weak", "--stronger-model", "strong", "--api-base", api.url),
            *("--price", 1, 1, "--stronger-price", 1, 1, "--max-cost", budget),
            *("--attempts", 2, "--drafts", 1, "--temperature", 0.3, *more),
        )

    with ScriptedApi(author) as calm:
        finished(start(calm, "calm", "--concurrency", 1))
    expected = contents(tmp_path / "calm")
    authors = {one.provenance.author for one in Registry(tmp_path / "calm").records.values()}
    assert (len(expected), authors) == (50 + 3, {"weak", "strong"})

    script = Faulty(kill_at=(30, 85))
    with ScriptedApi(script) as rough:
        for status in (-signal.SIGKILL, -signal.SIGKILL, 0):
            script.process = start(rough, "rough", "--concurrency", 4, "--timeout", 10)
            output = finished(script.process, status)
            assert KEY not in output
            assert contents(tmp_path / "rough")
        script.over.set()
    assert contents(tmp_path / "rough") == expected
    assert set(script.injected) == {
        *("429", "500", "503", "time-out", "sampling", "cut", "empty", "chatty", "none")
    }
    with closing(Journal(tmp_path / "rough")) as journal:
        (run,) = journal.runs()
        spent, lost = journal.spent(run.id), journal.spent(run.id, lost=True)
    assert rough.billed / 1e6 <= spent.cost <= budget
    # Only a call that was in flight at a kill is answered twice.
    assert script.answered - len(calm.calls) <= min(lost.calls, 2 * 4)
    files = [path for path in (tmp_path / "rough").rglob("*") if path.is_file()]
    assert not any(KEY.encode() in path.read_bytes() for path in files)

    with ScriptedApi(author) as unused:
        replay = ("synth", "replay", tmp_path / "rough", run.id)
        finished(unused.start(*replay, *options(tmp_path, table, "replayed")))
    assert contents(tmp_path / "replayed") == expected


def test_a_wrong_program_is_mended_from_feedback_on_the_real_snapshot(tmp_path, snapshot_path):
    subject, right = ("CHEBI:52221", "isothiocyanate"), "[#6][NX2]=C=[SX1]"

    def script(call):
        if call.is_review:
            return call.answers(right)
        mending = "-> lacks the group of isothiocyanate" in call.user
        smarts = right if mending else "cN=C=S"
        return fenced(pattern_program(*subject, smarts, screen="N=C=S"))

    where = options(tmp_path, snapshot_path, "mine")
    with ScriptedApi(script) as api:
        command = ("synth", "run", subject[1], "--model", "openai/scripted", "--api-base", api.url)
        command += ("--api-key-env", "OPENAI_API_KEY")
        output = finished(api.start(*command, *where))
        listing = finished(api.start("synth", "ledger", subject[0], "--format=jsonl", *where))
    assert "CHEBI:52221 isothiocyanate: accepted" in output
    assert [json.loads(line)["status"] for line in listing.splitlines()] == ["failed", "accepted"]
    assert [call.is_review for call in api.calls] == [False, False, True]
    assert api.calls[0].headers["authorization"] == f"Bearer {KEY}"
    assert "def classify" not in json.dumps(api.calls[-1].body)
    record = Registry(tmp_path / "mine").records[subject[0]]
    assert (record.provenance.author, record.provenance.route) == ("openai/scripted", "run")
    assert record.scores.recall >= 0.95
    assert (
        f'+    if atoms := molecule.find("{right}")'
        in (tmp_path / "mine/reports/run-1.md").read_text()
    )


def test_ctrl_c_keeps_the_reply_in_flight_and_a_wrong_key_costs_one_request(tmp_path):
    table = fifty_classes(tmp_path)

    def interrupting(call):
        process.send_signal(signal.SIGINT)
        assert any("calls in flight" in line for line in process.stderr)
        return author(call)

    with ScriptedApi(interrupting) as api:
        command = ("synth", "run", *HEADS, "--api-base", api.url, *options(tmp_path, table, "mine"))
        process = api.start(*command, "--concurrency", 1)
        process.wait(120)
        assert "Interrupted" in finished(process, 130)
        api.script = lambda call: Fail(401, f"Incorrect API key provided: {KEY}")
        output = finished(api.start(*command), 2)
    assert "the key was refused" in output
    assert KEY not in output
    assert len(api.calls) == 2
    assert "Used 1 call" in output
    assert "no reply" not in output
