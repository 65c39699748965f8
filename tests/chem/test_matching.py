import random
from contextlib import suppress
from itertools import compress, product

import pytest

from molkind.chem.matching.batches import Batcher, places_in
from molkind.chem.matching.sieve import Sieve
from molkind.chem.matching.traits import TypedAtoms
from molkind.chem.matching.vectorised import ArrayMatcher, BeyondArrays
from molkind.chem.parsing import parse
from molkind.programs.registry import Registry
from molkind.programs.runner import Runner

ATOMS = (
    *("C", "c", "N", "n", "O", "*", "a", "A", "[#6]", "[#7,#8]", "[!#6]", "[!C]", "[!a]", "[!A]"),
    *(
        "[CX4]",
        "[CH2]",
        "[C;!H0]",
        "[OX2H1,OX1-]",
        "[+]",
        "[!+0]",
        "[-]",
        "[D1]",
        "[!D2]",
        "[X{3-}]",
    ),
    *("[R]", "[R0]", "[!R0]", "[R2]", "[!R2]", "[!R]", "[r5]", "[!r6]", "[x3]", "[!x2]", "[x{2-}]"),
    *(
        "[$(C=O)]",
        "[!$(C=O)]",
        "[$(O),$([NH2])]",
        "[C;!$(C(C)C);$(*[$(O(C)C)])]",
        "[v4]",
        "[D{-2}]",
        "[!D{3-}]",
        "[C@H]",
        "[#1]",
    ),
    *("[$(CN),$(CO)]", "[N,$(C[#1])]", "[C;$(CO);$(C(O)O)]", "[!$(C[#1])]", "[#7,C&$(*O)]"),
)
BONDS = ("", "", "~", "~", "-", "=", "#", ":", "@", "!@", "=,#", "=,:", "!=", "-;!@", "/")
SHAPES = (
    "A",
    "ABA",
    "ABABA",
    "A(BA)BA",
    "A.A",
    "A1~*2~*~*~*~*~2~*~*~*~1",
    "*1(~*~*BA~*~1)~*",
    "A1~*~*~*~A~1",
    "A1~*~*~*~*BA~1",
    "A(~*)(~*)(~*)BA",
)
UNUSUAL = ("[2H]C([2H])O", "[H+]", "N1CCN->[Pt]<-1", "*C(=O)O", "FS(F)(F)(F)(F)F", "C1C2CC1C2")


def random_pattern(generator):
    choices = {"A": ATOMS, "B": BONDS}
    return "".join(generator.choice(choices.get(sign, sign)) for sign in generator.choice(SHAPES))


@pytest.fixture(scope="module")
def structures(starter):
    known = sorted(starter.smiles[term] for term in starter.structures)
    return [*UNUSUAL, *random.Random(0).sample(known, 120)]


def test_no_pattern_that_matches_is_ruled_out(structures):
    generator = random.Random(1)
    patterns = {random_pattern(generator) for _ in range(2000)}
    patterns |= {smarts for one in Registry().declarations.values() for smarts in one.screen}
    sieve = Sieve(patterns)
    molecules = list(map(parse, structures))
    possible = sieve.possible(TypedAtoms(molecules))
    ruled_out = 0
    for place, (smiles, molecule) in enumerate(zip(structures, molecules, strict=True)):
        absent = [smarts for smarts in patterns if not possible[smarts] >> place & 1]
        assert [smarts for smarts in absent if molecule.has(smarts)] == [], smiles
        ruled_out += len(absent)
    assert ruled_out > 0.6 * len(patterns) * len(structures)


@pytest.mark.parametrize(
    ("smarts", "absent_from", "present_in"),
    [
        ("[OH].[OH]", "CCO", "OCCO"),
        ("CCCCCC", "CCCCC", "CCCCCC"),
        ("C(O)O", "OCCO", "COCOC"),
        ("C1CCCC1", "C1CCCCC1", "C1CCCC1"),
        ("[$([NX3])]", "CC#N", "CN"),
        ("[C;$(COP)]", "COC", "COP"),
        ("[C;H1,$(C[#1])]=O", "CC(C)=O", "CC([2H])=O"),
    ],
)
def test_counts_neighbours_and_rings_rule_a_pattern_out(smarts, absent_from, present_in):
    atoms = TypedAtoms([parse(absent_from), parse(present_in)])
    assert Sieve([smarts]).possible(atoms) == {smarts: 0b10}


def test_a_long_run_answers_as_an_unscreened_one(structures):
    registry = Registry()
    screened = Runner(registry.declarations, registry.source)
    unscreened = Runner(registry.declarations, registry.source, screening=False)
    expected = [unscreened.members(parse(smiles)) for smiles in structures]
    assert [screened.members(parse(smiles)) for smiles in structures] == expected
    assert screened.members_of_each(list(map(parse, structures))) == expected
    assert screened.members_of_each(list(map(parse, structures * 2))) == expected * 2


def test_arrays_find_what_rdkit_finds_in_the_same_order(structures):
    generator = random.Random(2)
    patterns = {random_pattern(generator) for _ in range(600)}
    patterns |= {smarts for one in Registry().declarations.values() for smarts in one.screen[:1]}
    molecules = list(map(parse, structures))
    atoms = TypedAtoms(molecules)
    matcher, compared = ArrayMatcher(atoms, {}), 0
    for smarts, unique in product(sorted(patterns), (False, True)):
        with suppress(BeyondArrays):
            table = matcher.matches(smarts, unique=unique)
            for place, molecule in compress(enumerate(molecules), atoms.usual):
                found = table.matches(place)
                assert found == molecule.matches(smarts, unique=unique), (smarts, molecule)
                compared += bool(found)
    assert compared > 10_000


def test_a_batch_gives_each_molecule_its_own_neighbours(structures):
    with Batcher().together(list(map(parse, structures))) as batch:
        for member, alone in zip(batch.molecules, map(parse, structures), strict=True):
            assert (member.neighbours, member.symbols) == (alone.neighbours, alone.symbols)


def test_a_batch_answers_every_kind_of_question_as_its_molecules_do_alone(structures):
    generator, batcher = random.Random(3), Batcher()
    patterns = sorted({random_pattern(generator) for _ in range(250)})
    patterns += ["[OH].[OH]", "C(=O)O.[#7]", "[#6]~%10.[#8]~%10", "N[C@@H](C)C=O", "[!0]", "[13C]"]
    patterns += ["[C;!$([C@H](N)C)]", "[C;!$(O.N)]", "[$(C/C=C/C)]"]
    alone = [*map(parse, structures), parse("[13CH3]O")]

    def answers(one, smarts):
        return one.has(smarts), one.matches(smarts), one.find(smarts), one.anchors(smarts, "[#7]")

    # The second batch knows which patterns are popular, and plans made for other molecules.
    for part in (alone[:60], alone[60:]):
        with batcher.together([parse(one.smiles) for one in part]) as batch:
            for smarts in patterns:
                expected = [answers(one, smarts) for one in part]
                assert [answers(one, smarts) for one in batch.molecules] == expected, smarts
                having = places_in(batch.having([smarts], (1 << len(part)) - 1))
                assert list(having) == [at for at, one in enumerate(expected) if one[0]], smarts


def test_the_places_in_a_set_come_in_order():
    generator = random.Random(4)
    for size in (0, 1, 5, 100, 600):
        places = sorted(generator.sample(range(600), size))
        assert list(places_in(sum(1 << place for place in places))) == places


def test_a_large_molecule_gets_the_verdicts_that_rdkit_alone_gives():
    registry = Registry()
    peptide = "N[C@@H](CC(C)C)C(=O)N[C@@H](Cc1ccccc1)C(=O)N[C@@H](CO)C(=O)" * 35 + "O"
    batched, plain = (
        Runner(registry.declarations, registry.source, screening=on).members(parse(peptide))
        for on in (True, False)
    )
    assert batched == plain
    assert len(batched.verdicts) > 10
