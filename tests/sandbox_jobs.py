"""Builds sandbox jobs from the body of a `classify` function. No static check sees them."""

from textwrap import dedent, indent

from molkind.chem.parsing import parse
from molkind.programs.program import Program
from molkind.sandbox.protocol import Job

TARGET = "TEST:1"


def program(body, class_id=TARGET, options=""):
    return Program.from_source(
        "import ctypes, os, sys\n"
        "from molkind.chem import Verdict, no, program, yes\n"
        f"@program({class_id!r}, {class_id!r}, exact=True, scope='contains', {options})\n"
        f"def classify(molecule):\n{indent(dedent(body), '    ')}\n"
    )


def job(body, smiles=("CCO",), **options):
    molecules = [parse(text).to_bytes() for text in smiles]
    return Job(programs={TARGET: program(body)}, targets=[TARGET], molecules=molecules, **options)


def answers(sandbox, body, smiles=("CCO",), **options):
    """For each molecule, the verdict's reason or else the failure's text."""
    return [
        outcome.failures.get(TARGET) or outcome.verdicts[TARGET].reason
        for outcome in sandbox.run(job(body, smiles, **options))
    ]
