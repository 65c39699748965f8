"""Finds the program, or the review's answers, in whatever a model writes around them."""

import re
import textwrap

# Some chat templates put the opening tag into the prompt, so the reply has only the closing one.
_THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.DOTALL)
_DECLARES = re.compile(r"@program|@series|^row\(", re.MULTILINE)
_BLOCK = re.compile(r"^[ \t]*```[^\n`]*\n(.*?)(^[ \t]*```|\Z)", re.DOTALL | re.MULTILINE)
_LISTED_ANSWER = re.compile(r"^\W*(\d+)[^\w?\n]*(y(?:es)?\b|no?\b|\?)", re.I | re.MULTILINE)


def program_in(text: str, *, cut: bool = False) -> str | None:
    """The last block that declares a program, or else the longest. One that was cut off is none."""
    text = _THOUGHT.sub("", text).replace("\r\n", "\n")
    blocks = [textwrap.dedent(code) for code, end in _BLOCK.findall(text) if end or not cut]
    if not blocks and not cut and re.search(r"def (classify|facts)|^row\(", text, re.MULTILINE):
        return text.strip() + "\n"
    declared = [code for code in blocks if _DECLARES.search(code)]
    return declared[-1] if declared else None if cut else max(blocks, key=len, default="") or None


def asks_for_more(text: str) -> list[str]:
    """The toolkit's modules and names that the author wants to see before writing."""
    lines = re.findall(r"^\W*MORE\b(.*)", _THOUGHT.sub("", text), re.MULTILINE)
    return re.findall(r"\w+(?:\.\w+)*", " ".join(lines))


def disputes(text: str) -> bool:
    """Whether the author asks for missed members and contested cases to go to a reviewer."""
    return bool(re.search(r"^\W*DISPUTE\W*$", _THOUGHT.sub("", text), re.MULTILINE))


def decline_in(text: str) -> str:
    """The line in which the author gives the class up, with its reason. Empty if there is none."""
    found = re.search(r"^\W*(DECLINE\b.*)", _THOUGHT.sub("", text), re.MULTILINE)
    return found[1].strip() if found else ""


def answer_lines(text: str, review_id: str) -> list[str]:
    """Readings of a review's reply as one line of answers, the likeliest first."""
    text = _THOUGHT.sub("", text).replace("*", "")
    named = [line for line in reversed(text.splitlines()) if review_id in line]
    listed = " ".join(number + word for number, word in _LISTED_ANSWER.findall(text))
    bare = re.findall(r"^\W*(1 ?[yn?][\s,].*)", text, re.IGNORECASE | re.MULTILINE)
    return named + [f"{review_id} {answers}" for answers in (listed, *bare)]
