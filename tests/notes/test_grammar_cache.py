import os

import pytest

from cardrules.notes.syntax import grammar as module


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Loads the grammar afresh, and counts how often it is compiled."""
    built, builds = module.grammar(), []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(module, "build", lambda text: builds.append(text) or built)
    return lambda: (module.grammar.__wrapped__().phrases == built.phrases, len(builds))


def test_the_grammar_is_compiled_once_and_again_if_its_cache_is_damaged(load, tmp_path):
    assert [load(), load()] == [(True, 1), (True, 1)]
    (kept,) = (tmp_path / "cache" / "cardrules").iterdir()
    kept.write_bytes(kept.read_bytes()[:500])
    assert [load(), load()] == [(True, 2), (True, 2)]


def test_a_cache_that_cannot_be_written_is_no_error(load, tmp_path):
    (tmp_path / "cache").write_text("a file, where a folder should be")
    assert [load(), load()] == [(True, 1), (True, 2)]


def test_one_changed_byte_is_noticed(load, tmp_path):
    load()
    (kept,) = (tmp_path / "cache" / "cardrules").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b"gadget", b"gidget", 1))
    assert load() == (True, 2)


def test_old_caches_are_pruned(load, tmp_path):
    folder = tmp_path / "cache" / "cardrules"
    folder.mkdir(parents=True)
    for age in range(9):
        (folder / f"grammar-{age}.pickle").touch()
        os.utime(folder / f"grammar-{age}.pickle", (1000 - age, 1000 - age))
    (folder / "other.txt").touch()
    load()
    old = sorted(file.name for file in folder.iterdir() if not file.stat().st_size)
    assert old == ["grammar-0.pickle", "grammar-1.pickle", "grammar-2.pickle", "other.txt"]
