import pytest

from molkind.base.errors import MolkindError
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import STARTER, Ontology


def molecules():
    ontology = Ontology.open(STARTER)
    corpus = Corpus(ontology)
    return {term: corpus.molecule(row).smiles for term, row in ontology.rows.items()}


@pytest.mark.parametrize("damage", [lambda old: old[: len(old) // 2], lambda old: b"{}"])
def test_each_damaged_file_is_built_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("MOLKIND_CACHE", str(tmp_path))
    expected = molecules()
    files = [*tmp_path.rglob("*.json"), *tmp_path.rglob("*.npy")]
    assert len(files) == 4
    for file in files:
        whole = file.read_bytes()
        file.write_bytes(damage(whole))
        assert molecules() == expected
        assert file.read_bytes() != damage(whole)


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MOLKIND_CACHE", str(tmp_path / "file"))
    with pytest.raises(MolkindError, match=r"cannot write the cache .*file.*MOLKIND_CACHE"):
        Ontology.open(STARTER)
