import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from email.utils import formatdate

import pytest
from scripted_api import KEY, Fail, Say, ScriptedApi

from molkind.synth.writing.model import ModelError, Price, Request, TryAgain
from molkind.synth.writing.provider import Endpoint, Provider, route

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pydantic")
REQUEST = Request(
    class_id="", label="", model="", system="s" * 400, user="u" * 400, reply_tokens=100
)
MODELS = ["openai/scripted", "anthropic/claude-haiku-4-5", "ollama_chat/scripted"]
_allowed = []


def _only_the_server(event, arguments):
    if _allowed and event in ("socket.connect", "socket.getaddrinfo"):
        address = arguments[1] if event == "socket.connect" else arguments
        if isinstance(address, tuple) and address[:2] != _allowed[0]:
            _allowed.append(address[:2])
            raise PermissionError(f"only the test's server may be contacted, not {address[:2]}")


sys.addaudithook(_only_the_server)


@pytest.fixture
def api(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "OLLAMA_API_BASE"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ScriptedApi(lambda call: "hello there") as server:
        _allowed[:] = [("127.0.0.1", server.server_port)]
        yield server
        others, _allowed[:] = _allowed[1:], []
    assert not others


def ask(api, reply, model=MODELS[0], **options):
    api.script = lambda call: reply
    return Provider(Endpoint(model=model, api_base=api.url, **options)).complete(REQUEST)


@pytest.mark.parametrize("model", MODELS)
def test_each_provider_answers_with_its_tokens_and_reports_a_cut(api, model):
    reply = ask(api, Say("half a pro", "length"), model, price=Price(1e6, 2e6))
    assert (reply.text, reply.finish, reply.tokens, reply.cost) == ("half a pro", "cut", 202, 204)
    assert [(call.system, call.user) for call in api.calls] == [(REQUEST.system, REQUEST.user)]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("status", [429, 500, 503, 529])
def test_a_passing_fault_is_one_unbilled_request_with_its_retry_after(api, model, status):
    with pytest.raises(TryAgain) as raised:
        ask(api, Fail(status, headers={"Retry-After": "7"}), model)
    assert (raised.value.wait_seconds, raised.value.billed, len(api.calls)) == (7, False, 1)


def test_retry_after_may_be_a_date(api):
    with pytest.raises(TryAgain) as raised:
        ask(api, Fail(429, headers={"Retry-After": formatdate(time.time() + 600, usegmt=True)}))
    assert 500 < raised.value.wait_seconds <= 600


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("hangs", [True, False])
def test_a_time_out_or_a_dropped_connection_may_have_been_billed(api, model, hangs):
    over = threading.Event()
    with pytest.raises(TryAgain) as raised:
        ask(api, Fail(0, until=over if hangs else None), model, timeout_seconds=0.5)
    over.set()
    assert (raised.value.billed, len(api.calls)) == (True, 1)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    "fault",
    [
        Fail(401, f"Incorrect API key provided: {KEY}"),
        Fail(404, "no such model"),
        Fail(429, "You exceeded your current quota"),
    ],
    ids=lambda fault: str(fault.status),
)
def test_a_lasting_fault_is_an_error_that_holds_no_key(api, model, fault):
    with pytest.raises(ModelError) as raised:
        ask(api, fault, model)
    assert KEY not in str(raised.value)


ACCOUNT = (
    *(
        "OPENAI_API_KEY",
        "OPENAI_ORG_ID",
        "OPENAI_ORGANIZATION",
        "OPENAI_PROJECT_ID",
        "OPENAI_PROJECT",
    ),
    *(
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
        "OLLAMA_API_KEY",
        "GEMINI_API_KEY",
        "GOOGLE_API_KEY",
    ),
)


@pytest.mark.parametrize("model", [*MODELS, "scripted", "ollama/scripted", "gemini/scripted"])
@pytest.mark.parametrize("named", [None, "MY_SERVER"])
def test_another_address_gets_only_the_key_that_is_named_for_it(api, monkeypatch, model, named):
    for name in ACCOUNT:
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("MY_SERVER", "the-servers-own")
    with suppress(ModelError, TryAgain):
        assert (
            ask(api, "the-servers-own", model, key_variable=named).text != "the-servers-own"
            or not named
        )
    assert api.heard
    assert KEY not in str(api.heard)
    assert ("the-servers-own" in str(api.heard)) == bool(named)


def test_a_provider_that_finds_its_own_credentials_needs_a_named_key(api):
    with pytest.raises(ModelError, match="--api-key-env"):
        ask(api, "text", "bedrock/some-model")
    with pytest.raises(ModelError, match="environment variable that is set"):
        ask(api, "text", key_variable="NOT_SET_ANYWHERE")
    with pytest.raises(ModelError, match="name its variable with --api-key-env"):
        ask(api, Fail(401))


def test_a_prompt_that_openai_blocks_is_refused_and_stops_nothing(api):
    block = "Invalid prompt: we've limited access to this content for safety reasons."
    assert ask(api, Fail(400, block)).finish == "refused"


def test_geminis_limit_for_a_minute_is_waited_out(api):
    limit = "You exceeded your current quota, see https://ai.google.dev. Please retry in 21.5s."
    with pytest.raises(TryAgain) as raised:
        ask(api, Fail(429, limit))
    assert raised.value.wait_seconds == 21.5


@pytest.mark.parametrize("model", [MODELS[0], MODELS[2]])
def test_a_prompt_that_a_local_server_cut_short_counts_as_too_long(api, model):
    def truncating(call):
        call.tokens = 4_096
        return "an answer to half a prompt"

    api.script = truncating
    provider = Provider(Endpoint(model=model, api_base=api.url))
    assert provider.complete(replace(REQUEST, user="word " * 7_000)).finish == "overflow"
    assert provider.complete(replace(REQUEST, user="word " * 4_000)).finish == "done"


def test_ollama_is_always_reached_by_its_own_chat_address():
    assert (
        route("ollama/qwen", None)
        == route("qwen", "http://box:11434/v1")
        == ("ollama_chat", "qwen")
    )


def test_a_key_that_a_reply_repeats_is_struck(api):
    assert ask(api, f"your key is {KEY}").text == "your key is [secret]"


def test_rejected_options_are_left_out_from_then_on(api):
    def picky(call):
        if "temperature" in call.body:
            return Fail(400, "Unsupported value: 'temperature'")
        if "max_tokens" in call.body:
            return Fail(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead")
        return "fine"

    api.script = picky
    provider = Provider(Endpoint(model="scripted", api_base=api.url, temperature=0.5))
    for _ in range(2):
        with pytest.raises(TryAgain):
            provider.complete(REQUEST)
    assert provider.complete(REQUEST).text == "fine"
    assert api.calls[-1].body["max_completion_tokens"] == 100


def test_a_prompt_that_is_too_long_is_a_reply_that_says_so(api):
    assert ask(api, Fail(400, "request exceeds the available context size")).finish == "overflow"


def test_a_reply_without_counts_is_charged_the_most_that_it_could_be(api):
    assert ask(api, Say(None, counted=False)).tokens == REQUEST.most_input_tokens + 100


def test_a_listed_model_has_a_price_and_an_unlisted_one_none(api):
    assert ask(api, "some text", MODELS[1]).cost > 0
    assert Provider(Endpoint(model="someone/tiny", api_base=api.url)).profile.price is None
    with pytest.raises(ModelError, match="no provider is known"):
        Provider(Endpoint(model="someone/tiny"))


def test_ollama_is_told_the_context_that_prompts_are_fitted_to(api):
    ask(api, "text", MODELS[2], context_tokens=6_000)
    assert api.calls[0].body["options"]["num_ctx"] == 6_000
