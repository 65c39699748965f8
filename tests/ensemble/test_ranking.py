"""The kind and the telling classes."""

import pytest
from rewriting import rewritings

import molkind
from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import METHODS, Options
from molkind.ensemble.ranking.evidence import Witness
from molkind.ensemble.ranking.fitting import Example, fit_ranking, leading_class
from molkind.ensemble.ranking.ranker import Ranker, read_weights
from molkind.ensemble.ranking.readings import Claims, Reading
from molkind.ensemble.result import Membership
from molkind.ontology.hierarchy import Hierarchy
from molkind.ontology.ontology import Ontology

CAFFEINE = "Cn1cnc2c1c(=O)n(C)c(=O)n2C"
AMOXICILLIN = "CC1(C)S[C@@H]2[C@H](NC(=O)[C@H](N)c3ccc(O)cc3)C(=O)N2[C@H]1C(=O)O"
# Each kind is the class named here, or one below it.
KINDS = {
    "CCO": "alcohol",
    "NC(N)=O": "ureas",
    "OS(=O)(=O)O": "oxoacid",
    "CCCCCCCCCCCCCCCC(=O)O": "fatty acid",
    "OC[C@H]1O[C@@H](O)[C@H](O)[C@@H](O)[C@@H]1O": "monosaccharide",
    "CC(=O)Oc1ccccc1C(=O)O": "salicylates",
    "CN1c2ccc(Cl)cc2C(=NCC1=O)c1ccccc1": "benzodiazepine",
    "CCOC(=O)C1=C(COCCN)NC(C)=C(C(=O)OC)C1c1ccccc1Cl": "dihydropyridine",
    "CC(C)[C@@H]1CC[C@@H](C)C[C@H]1O": "monoterpenoid",
    "CN(C)CCCN1c2ccccc2Sc2ccc(Cl)cc21.Cl": "phenothiazines",
    "CC(=O)[O-].[Na+]": "acetate salt",
    CAFFEINE: "methylxanthine",
    AMOXICILLIN: "penicillin",
}


@pytest.fixture(scope="module")
def classifier():
    return Classifier()


@pytest.mark.parametrize(("smiles", "family"), KINDS.items())
def test_the_kind_is_what_a_chemist_would_lead_with(classifier, smiles, family):
    [result] = classifier.classify([parse(smiles)])
    lineage = {result.kind.id, *classifier.hierarchy.ancestors(result.kind.id, waived=True)}
    assert classifier.resolve(family) in lineage, result.kind.name


@pytest.mark.parametrize("method", METHODS)
def test_one_to_five_direct_classes_are_telling_and_come_first(method):
    classifier = Classifier(Options(method=method))
    for result in classifier.classify([parse(smiles) for smiles in [*KINDS, "*C(=O)O", "[Au]"]]):
        count = len(result.telling)
        assert 1 <= count <= 5, result.smiles
        assert result.telling == result.classes[:count] == result.direct[:count]
        assert result.direct == result.classes[: len(result.direct)]
        assert result.kind.id == result.classes[0].id


def test_the_order_does_not_depend_on_how_a_molecule_is_written(classifier):
    results = classifier.classify([parse(text) for text in rewritings(AMOXICILLIN)])
    assert len({tuple((one.id, one.telling) for one in result.classes) for result in results}) == 1


def test_a_class_is_not_direct_above_a_waived_edge(classifier):
    [result] = classifier.classify([parse(CAFFEINE)])
    assert "organic molecule" in result
    assert "organic molecule" not in [one.name for one in result.direct]


def member(class_id, name, atoms, direct=True):
    return Membership(class_id, name, direct, "definition", None, "", tuple(atoms))


def test_a_class_that_came_after_the_fit_is_ranked_by_its_ancestors_and_atoms(classifier):
    steroid, ether = map(classifier.resolve, ("steroid", "ether"))
    new = Hierarchy(
        {"NEW:1": "novel steroid", "NEW:2": "novel ether"}, {"NEW:1": [steroid], "NEW:2": [ether]}
    )
    witness = Witness(classifier.hierarchy.merged_with(new), {})
    found = [
        member("NEW:2", "novel ether", range(3)),
        member("NEW:1", "novel steroid", range(2, 19)),
    ]
    molecule = parse("COC1CCC2C(C1)CCC1C2CCC2CCCC21")
    candidates = witness.candidates(molecule, {one.id: one for one in found}, ["steroids"] * 3)
    assert Ranker(witness, read_weights(None)).mark(candidates)[0].name == "novel steroid"


@pytest.fixture
def curated(tmp_path):
    """Each entry is filed under both classes, and its curator leads with the second."""
    terms = [
        f"[Term]\nid: X:{n}\nname: {name}\n"
        for n, name in enumerate(["fooanes", "barenes", "bazols"], 1)
    ]
    for n in range(4, 24):
        opening, parents = "A member of the class of barenes that is long", "is_a: X:1\nis_a: X:2"
        if n == 23:
            opening, parents = "The D-enantiomer of entry 4", "is_a: X:4"
        terms.append(
            f'[Term]\nid: X:{n}\nname: entry {n}\ndef: "{opening}." []\n{parents}\n'
            "subset: 3:STAR\n"
            f'property_value: chemrof:smiles_string "{"C" * n}" xsd:string\n'
        )
    (tmp_path / "curated.obo").write_text("\n".join(["format-version: 1.2\n", *terms]))
    return Ontology.open(tmp_path / "curated.obo")


def told_after_fitting(curated, judgements):
    witness = Witness(curated, {})

    def candidates():
        answer = {f"X:{n}": member(f"X:{n}", curated.names[f"X:{n}"], [n]) for n in (1, 2, 3)}
        return witness.candidates(parse("CCCC"), answer, ["other"] * 3)

    examples = [Example(term, ["X:1", "X:2", "X:3"], candidates()) for term in curated.structures]
    reading = Reading(Claims([], []), "a model", judgements)
    readings = dict.fromkeys(curated.structures, reading) if judgements else {}
    marked = Ranker(witness, fit_ranking(curated, witness, examples, readings)).mark(candidates())
    return [one.name for one in marked if one.telling]


def test_the_ranking_learns_what_curators_lead_with_and_what_they_assert(curated):
    assert leading_class(curated, "X:4") == leading_class(curated, "X:23") == "X:2"
    assert told_after_fitting(curated, {}) == ["barenes", "fooanes"]


@pytest.mark.parametrize(
    ("judgements", "told"),
    [
        ({"X:1": "right", "X:2": "right", "X:3": "leading"}, "bazols"),
        ({"X:1": "strained", "X:2": "leading", "X:3": "right"}, "barenes"),
    ],
)
def test_readers_overrule_curators_on_what_leads_and_what_is_told(curated, judgements, told):
    names = told_after_fitting(curated, judgements)
    assert names[0] == told
    assert ("fooanes" in names) == (judgements["X:1"] == "right")


def test_a_triterpenoid_is_not_told_as_a_hydroxy_steroid():
    dammarenediol = "CC(C)=CCCC(C)(O)C1CCC2(C)C1C(O)CC1C3(C)CCC(O)C(C)(C)C3CCC12C"
    result = molkind.classify(dammarenediol)
    assert "hydroxy steroid" in result
    assert [one.name for one in result.telling if "steroid" in one.name] == []
