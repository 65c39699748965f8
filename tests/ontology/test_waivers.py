"""Which is_a edges are waived."""

from molkind.ontology.axioms import shipped_axioms
from molkind.ontology.hierarchy import Hierarchy

ONE_RING = "CHEBI:25693"
NAMES = {
    ONE_RING: "organic heteromonocyclic compound",
    "X:1": "newazoles",
    "X:2": "odd heteromonocyclic compound",
    "X:3": "newazole",
}


def test_a_rule_waives_the_edge_of_any_family_but_not_of_a_compound():
    hierarchy = Hierarchy(NAMES, {term: [ONE_RING] * (term != ONE_RING) for term in NAMES})
    hierarchy.inchikeys["X:3"] = "AAAAAAAAAAAAAA-UHFFFAOYSA-N"
    assert hierarchy.children(ONE_RING) == ["X:2", "X:3"]
    assert hierarchy.parents("X:1") == []
    assert hierarchy.parents("X:1", waived=True) == [ONE_RING]
    assert "one ring" in hierarchy.waiver("X:1", ONE_RING)


def test_every_class_in_the_table_has_a_waived_edge(snapshot):
    waived = shipped_axioms().waived
    edges = [pair for pair in waived if pair[1] in snapshot.parents(pair[0], waived=True)]
    assert {child for child, _ in edges} == {child for child, _ in waived}
    assert {parent for _, parent in edges} == {parent for _, parent in waived}
    assert shipped_axioms().rules.keys() <= snapshot.names.keys()
