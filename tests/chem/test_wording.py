import pytest

from molkind.chem.wording import counted, listed, with_article


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((0, "ring"), "no rings"),
        ((1, "ring"), "one ring"),
        ((2, "branch"), "two branches"),
        ((12, "moiety"), "twelve moieties"),
        ((1200, "atom"), "1,200 atoms"),
        ((3, "nucleus", "nuclei"), "three nuclei"),
    ],
)
def test_counts_agree_with_their_nouns(arguments, words):
    assert counted(*arguments) == words


@pytest.mark.parametrize(
    "phrase",
    ["a ketone", "an ester", "an N-oxide", "a urea", "an 11-oxo group", "a 1-ol", "a C-glycoside"],
)
def test_articles_follow_the_sound(phrase):
    assert with_article(phrase.split(" ", 1)[1]) == phrase


def test_lists():
    assert [listed(range(count), "or") for count in range(4)] == ["", "0", "0 or 1", "0, 1 or 2"]
