"""An author and a reviewer for the tests of the loop. The reviewer knows the right pattern."""

import re
import subprocess

from click.testing import CliRunner
from sources import pattern_program

from molkind.chem.parsing import parse
from molkind.cli import main
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.reviewing.review import claim_reviews, review_prompt, take_answers
from molkind.synth.judging.submission import Author, Draft, submit, submit_all

ETHER_GROUP = "[OX2]([#6;!$(*=[O,S,N])])[#6;!$(*=[O,S,N])]"
ARYL_ETHER_GROUP = "c[OX2][#6;!$(*=[O,S,N])]"
ETHER = ("CHEBI:25698", "ether")
ARYL_ETHER = ("CHEBI:35618", "aromatic ether")


def send(workspace, source, **options):
    return submit(workspace, workspace.catalogue(), source, Author("a model"), **options)


def send_files(workspace, *paths, **options):
    """Each class's status."""
    drafts = list(map(Draft.read, paths))
    made = submit_all(workspace, workspace.catalogue(), drafts, Author("a model"), **options)
    accept_waiting(workspace)
    return {one.class_id: workspace.ledger.attempt(one.id).status for rows in made for one in rows}


def answer_line(text, truth):
    """The answers to one review, from what its prompt shows. `truth` is a pattern or a function."""

    def word(smiles):
        member = truth(smiles) if callable(truth) else parse(smiles).has(truth)
        return {True: "y", False: "n", None: "?"}[member]

    shown = re.findall(r"^(\d+)\. (\S+)", text, re.MULTILINE)
    return " ".join([text.split()[1], *(number + word(smiles) for number, smiles in shown)])


def review(workspace, truth, reviewer="a reviewer"):
    """Answer the next review."""
    attempt = next(claim_reviews(workspace, reviewer))
    take_answers(workspace, answer_line(review_prompt(workspace, attempt), truth), reviewer)
    accept_waiting(workspace)
    return workspace.ledger.attempt(attempt.id)


def review_all(workspace, truths, reviewer="a reviewer"):
    """Answer every open review, by its class's pattern. Gives the classes that were asked about."""
    attempts = list(claim_reviews(workspace, reviewer))
    for one in attempts:
        line = answer_line(review_prompt(workspace, one), truths[one.class_id])
        take_answers(workspace, line, reviewer)
    accept_waiting(workspace)
    return {one.class_id for one in attempts}


def accept(workspace, subject, smarts, **options):
    send(workspace, pattern_program(*subject, smarts, **options))
    return review(workspace, smarts)


def synth(workspace, ontology, *arguments, status=0):
    """Run a command on the workspace's folders."""
    places = ["--ontology", ontology, "--registry", workspace.folder, "--base", workspace.base]
    result = CliRunner().invoke(
        main, ["synth", *map(str, [*arguments, *places])], catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    workspace.reread_cases()
    return result.output


def commit(folder):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "-A"], [*identity, "commit", "-qm", "Ship"]):
        subprocess.run(["git", "-C", folder, *step], check=True)
