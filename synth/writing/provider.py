"""Language models through litellm: OpenAI, Anthropic, Ollama, or any OpenAI-compatible address."""

import os
import re
import time
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

from molkind.synth.writing.model import (
    Finish,
    ModelError,
    Price,
    Profile,
    Reply,
    Request,
    TryAgain,
    likely_tokens,
)

# Without these, importing litellm reads `.env`, and fetches price tables and tokenizers.
os.environ.update(
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LITELLM_OFFLINE_MODE="true",
    LITELLM_MODE="PRODUCTION",
    LITELLM_LOG="CRITICAL",
)
import litellm
from litellm import exceptions

litellm.suppress_debug_info = True
# Pydantic warns about litellm's own type annotations.
warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")

_UNKNOWN_CONTEXT, _OLLAMA_CONTEXT, _UNKNOWN_REPLY = 32_768, 16_384, 16_384
_OLLAMA, _OLLAMA_PORT = "ollama_chat", ":11434"
_HOMES = {
    "openai": "api.openai.com",
    "anthropic": "api.anthropic.com",
    "gemini": "generativelanguage.googleapis.com",
}
# With no key at all, litellm would take the provider's from the environment.
_NO_KEY = "none"
# No tokenizer makes a whole prompt fewer than this share of its likely tokens.
_FEWEST_TOKENS, _SLACK_TOKENS = 0.7, 200
# Providers tell these faults apart only in the text of their errors.
_BLOCKED = re.compile("invalid_prompt|limited access to this content")
_NO_CREDIT = re.compile("insufficient_quota|exceeded your current quota")
_RATE_LIMIT = re.compile("RESOURCE_EXHAUSTED|ai.google.dev|[Rr]etry in")
_FINISHES: dict[str, Finish] = {"length": "cut", "content_filter": "refused"}
# A word of the error with which a model rejects each option.
_COMPLAINTS = {"temperature": "temperature", "max_tokens": "max_completion_tokens"}
_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
# A shorter value is a placeholder, and striking it could damage a program.
_SHORTEST_SECRET = 7


@dataclass(frozen=True, kw_only=True)
class Endpoint:
    """A model as the user names it. What is None is left to the provider, or to litellm's table.

    `key_variable` names the environment variable that holds the key for `api_base`.
    """

    model: str
    api_base: str | None = None
    key_variable: str | None = None
    context_tokens: int | None = None
    price: Price | None = None
    temperature: float | None = None
    timeout_seconds: float = 300


class Provider:
    """A `Model`. Keys come from the environment, and are struck from all that it returns."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._provider, name = route(endpoint.model, endpoint.api_base)
        listed = litellm.model_cost.get(f"{self._provider}/{name}") or litellm.model_cost.get(name)
        self.profile = _profile(endpoint, self._provider, listed or {})
        self._options: dict[str, Any] = {
            "model": f"{self._provider}/{name}",
            "api_base": endpoint.api_base,
            **_credentials(endpoint, self._provider),
            "timeout": endpoint.timeout_seconds,
            "max_retries": 0,
            "drop_params": True,
        }
        if self._provider == _OLLAMA:
            # Ollama silently drops the start of a prompt that is longer than this.
            self._options["num_ctx"] = self.profile.context_tokens
            if endpoint.api_base:
                # litellm asks this address about the model, whatever the call's own address.
                address = endpoint.api_base.rstrip("/").removesuffix("/v1")
                os.environ["OLLAMA_API_BASE"] = self._options["api_base"] = address
                os.environ.pop("OLLAMA_API_KEY", None)
        self._rejected: set[str] = set()

    def complete(self, request: Request) -> Reply:
        """Make one try. An option that the model rejects is left out from then on."""
        renamed = "max_tokens" in self._rejected
        options: dict[str, float] = {
            "max_completion_tokens" if renamed else "max_tokens": request.reply_tokens
        }
        if self._endpoint.temperature is not None and "temperature" not in self._rejected:
            options["temperature"] = self._endpoint.temperature
        system: dict[str, Any] = {"role": "system", "content": request.system}
        if self._provider == "anthropic":
            system["cache_control"] = {"type": "ephemeral"}
        messages = [system, {"role": "user", "content": request.user}]
        try:
            response = litellm.completion(messages=messages, **self._options, **options)
        except exceptions.ContextWindowExceededError:
            return Reply("", "overflow")
        except exceptions.ContentPolicyViolationError:
            return Reply("", "refused")
        except Exception as error:
            if _BLOCKED.search(str(error)):
                return Reply("", "refused")
            raise self._fault(error, options) from None
        return self._reply(request, response)

    def _reply(self, request: Request, response: Any) -> Reply:
        choice = next(iter(response.choices), None)
        text = self._without_secrets((choice and choice.message.content) or "")
        usage = getattr(response, "usage", None)
        counted = bool(usage and usage.prompt_tokens)
        used = (request.most_input_tokens, request.reply_tokens)
        if usage and counted:
            used = (usage.prompt_tokens, usage.completion_tokens)
        cost = self.profile.price.of(*used) if self.profile.price else 0.0
        if counted and self.profile.price and not self._endpoint.price:
            # litellm also knows the price of cached tokens.
            cost = response._hidden_params.get("response_cost") or cost
        if counted and self._was_truncated(request, used[0]):
            return Reply("", "overflow", sum(used), cost)
        finish = _FINISHES.get(choice.finish_reason if choice else "", "done")
        return Reply(text, finish, sum(used), cost)

    def _was_truncated(self, request: Request, prompt_tokens: int) -> bool:
        """A local server may drop part of a prompt without a word. Its count gives that away."""
        if self._provider == _OLLAMA and prompt_tokens >= self.profile.context_tokens - 1:
            return True
        local = self._provider == _OLLAMA or bool(self._endpoint.api_base)
        return (
            local
            and prompt_tokens
            < _FEWEST_TOKENS * likely_tokens(request.system, request.user) - _SLACK_TOKENS
        )

    def _fault(self, error: Exception, options: dict[str, float]) -> Exception:
        cause = self._without_secrets(" ".join(str(error).split()))[:400]
        cause = f"{self.profile.name}: {cause}"
        status = getattr(error, "status_code", 500)
        if status in (401, 403) or isinstance(error, exceptions.AuthenticationError):
            usual = f"{self._provider.removesuffix('_chat').upper()}_API_KEY"
            remedy = f"Set {self._endpoint.key_variable or usual}"
            if self._options.get("api_key") == _NO_KEY:
                remedy = "No key goes to --api-base unless you name its variable with --api-key-env"
            return ModelError(f"the key was refused. {remedy}. {cause}")
        if status in (400, 422):
            for option, complaint in _COMPLAINTS.items():
                if option in options and complaint in cause:
                    self._rejected.add(option)
                    return TryAgain(cause, wait_seconds=0)
        # Gemini says the same of its limit for a minute.
        if (
            _NO_CREDIT.search(str(error))
            and not _RATE_LIMIT.search(str(error))
            and self._provider != "gemini"
        ):
            return ModelError(f"the account has no credit. {cause}")
        if 400 <= status < 500 and status not in (408, 409, 429):
            return ModelError(cause)
        causes = list(_causes(error))
        unsent = any(type(one).__name__ in ("ConnectError", "ConnectTimeout") for one in causes)
        declined = any(type(one).__name__ == "HTTPStatusError" for one in causes) and status != 504
        return TryAgain(cause, wait_seconds=_retry_after(error), billed=not (unsent or declined))

    def _without_secrets(self, text: str) -> str:
        secrets = [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]
        secrets.append(self._options.get("api_key", ""))
        secrets.append(urlsplit(self._endpoint.api_base or "").password or "")
        for secret in secrets:
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret.strip(), "[secret]")
        return text


def route(model: str, api_base: str | None) -> tuple[str, str]:
    """The provider, and its name for the model. An address alone means OpenAI's protocol."""
    if api_base and urlsplit(api_base).scheme not in ("http", "https"):
        raise ModelError("an API's address begins with http:// or https://")
    prefix, _, name = model.partition("/")
    # Only Ollama's own chat address takes the context's size, and tells of a reply that was cut.
    if (name and prefix == "ollama") or (
        api_base and urlsplit(api_base).netloc.endswith(_OLLAMA_PORT)
    ):
        return _OLLAMA, name if prefix in ("ollama", _OLLAMA, "openai") and name else model
    if name and prefix in litellm.provider_list:
        return prefix, name
    if api_base:
        return "openai", model
    if listed := litellm.model_cost.get(model):
        return listed["litellm_provider"], model
    raise ModelError(
        f"no provider is known for {model!r}. Write openai/NAME, anthropic/NAME or"
        " ollama_chat/NAME, or give --api-base"
    )


def _credentials(endpoint: Endpoint, provider: str) -> dict[str, Any]:
    """Options that keep a provider's key and account from any address but its own."""
    key = _NO_KEY
    if endpoint.key_variable and not (key := os.environ.get(endpoint.key_variable, "").strip()):
        raise ModelError("--api-key-env takes the name of an environment variable that is set")
    address = urlsplit(endpoint.api_base or "")
    if not endpoint.api_base or (address.scheme, address.netloc) == ("https", _HOMES.get(provider)):
        return {"api_key": key} if endpoint.key_variable else {}
    if provider not in (*_HOMES, _OLLAMA) and not endpoint.key_variable:
        raise ModelError(
            f"{provider}/ would send your own credentials to --api-base. Name the key for that"
            " address with --api-key-env or, for OpenAI's protocol, write openai/NAME"
        )
    account = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), "")
    return {"api_key": key} | ({"extra_headers": account} if provider == "openai" else {})


def _profile(endpoint: Endpoint, provider: str, listed: dict[str, Any]) -> Profile:
    local = provider == _OLLAMA
    context = _OLLAMA_CONTEXT if local else listed.get("max_input_tokens") or _UNKNOWN_CONTEXT
    rates = [listed.get(f"{side}_cost_per_token") for side in ("input", "output")]
    price = Price(rates[0] * 1e6, rates[1] * 1e6) if rates[0] and rates[1] else None
    return Profile(
        endpoint.model,
        endpoint.context_tokens or context,
        listed.get("max_output_tokens") or _UNKNOWN_REPLY,
        endpoint.price or price,
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen: set[int] = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _retry_after(error: Exception) -> float | None:
    """The header holds seconds or a date. Gemini says it in its message."""
    if found := re.search(r"retry in ([0-9]+(?:\.[0-9]+)?)s", str(error)):
        return float(found[1])
    for one in _causes(error):
        headers = getattr(getattr(one, "response", None), "headers", None) or {}
        if value := headers.get("retry-after"):
            with suppress(ValueError):
                return float(value)
            with suppress(ValueError):
                return parsedate_to_datetime(value).timestamp() - time.time()
    return None
