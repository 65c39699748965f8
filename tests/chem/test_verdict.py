from molkind.chem.verdict import no, outside, unworded


def test_a_refusal_is_worded_only_when_it_is_read():
    calls = []

    def refusal():
        calls.append(1)
        return no("has no ring", [2, 1], detail=lambda: no("has a chain"))

    nested = outside("arene", outside("cycle", unworded(refusal)))
    assert (bool(nested), nested.outside, calls) == (False, True, [])
    assert (nested.reason, nested.atoms) == ("is outside cycle: it has no ring", (1, 2))
    assert tuple(unworded(refusal)) == (False, "has no ring", (1, 2))
    assert refusal() == unworded(refusal) == unworded(refusal) != unworded(lambda: no("other"))
    assert nested.explained() == (False, "is outside cycle: it has a chain", ())
    assert nested.explained().outside
