"""`molkind mcp` as a process, through the SDK's client."""

import asyncio
import os
import re
import sys

from mcp import Client, StdioServerParameters
from sources import pattern_program

from molkind.chem.parsing import parse

NITRILE = ("CHEBI:18379", "nitrile")


def talk(conversation, *options):
    arguments = ["-m", "molkind", "mcp", *map(str, options)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def session():
        async with Client(server) as client:
            await conversation(client)

    asyncio.run(session())


def test_an_assistant_writes_a_program_and_then_classifies_with_it(tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "private.smi").write_text("CCCCCC#N\n")

    async def conversation(client):
        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content.get("result", result.structured_content)

        assert "# CHEBI:18379 nitrile" in await call("synth_prompt", classes=["nitrile"])
        programs = [pattern_program(*NITRILE, smarts) for smarts in ("[U]", "[#6]C#N")]
        wrong, right = await call("synth_submit", programs=programs, author="writer")
        assert (wrong["status"], right["status"]) == ("failed", "review")
        assert "Missed members" in wrong["feedback"]
        assert "No review is open" in await call("synth_review", reviewer="writer")
        text = (await call("synth_review", reviewer="reader")).split("\n# ")[-1]
        shown = re.findall(r"^(\d+)\. (\S+)", text, re.MULTILINE)
        marks = [number + "ny"[parse(smiles).has("[#6]C#N")] for number, smiles in shown]
        answers = " ".join([text.split()[0], *marks])
        taken = await call("synth_answer", reviewer="reader", answers=answers)
        assert taken == [{"id": NITRILE[0], "status": "accepted"}]
        assert (await call("synth_status", classes=["nitrile"]))[0]["status"] == "accepted"

        structures = ["CC#N", "C(", str(tmp_path / "private.smi")]
        results = await call("classify", structures=structures, method="programs", ancestors=True)
        assert [result["status"] for result in results] == ["ok", "error", "error"]
        assert "has the group of nitrile" in [one["reason"] for one in results[0]["classes"]]
        refusal = await call("explain", structure="CCO", chemical_class="nitrile")
        assert (refusal["member"], refusal["reason"]) == (False, "lacks the group of nitrile")

    places = ("--registry", tmp_path / "mine", "--base", tmp_path / "base")
    talk(conversation, "--ontology", "starter", *places)


def test_without_an_ontology_it_only_reads_and_says_why_it_refuses():
    async def conversation(client):
        tools = (await client.list_tools()).tools
        assert {tool.name: tool.annotations.read_only_hint for tool in tools} == {
            "classify": True,
            "explain": True,
        }
        result = await client.call_tool("classify", {"structures": ["C"] * 1_001})
        assert result.is_error
        assert "at most 1,000 structures" in result.content[0].text

    talk(conversation)


def test_an_answer_leads_with_the_kind_and_takes_a_name():
    async def conversation(client):
        reply = await client.call_tool("classify", {"structures": ["aspirin"]})
        [answer] = reply.structured_content["result"]
        assert list(answer)[:3] == ["kind", "telling", "levels"]
        assert answer["kind"]["name"] == answer["telling"][0] == answer["classes"][0]["name"]
        assert answer["smiles"] == "CC(=O)Oc1ccccc1C(=O)O"

    talk(conversation)
