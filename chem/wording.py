"""Words for reasons: numbers, plurals, articles and lists."""

import re
from collections.abc import Iterable
from functools import lru_cache

__all__ = ["counted", "listed", "number", "plural", "with_article"]

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
# Letters and numbers count as they are spoken: "an N-oxide", "an 8-hydroxy group", "a uracil".
_VOWEL_SOUND = re.compile(
    r"\(?(?:(?!uni|ur[aeio]|eu|one\b)[aeiou]|[AEFHILMNORSX](?![a-z])|sn-|sp\d|8|1[18](?!\d))"
)


def number(count: int) -> str:
    """The count in words up to twelve, then in digits; 0 is "no"."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


@lru_cache(4096)
def plural(noun: str) -> str:
    """The regular plural of a phrase that ends in its noun: "branches", "moieties"."""
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def counted(count: int, noun: str, several: str | None = None) -> str:
    """As in "no rings", "one ring", "two rings". `several` is an irregular plural."""
    return f"{number(count)} {noun if count == 1 else several or plural(noun)}"


@lru_cache(4096)
def with_article(noun: str) -> str:
    """As in "a ketone", "an ester", "an N-oxide"."""
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """As in "3", "3 and 7", "3, 7 and 12"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"
