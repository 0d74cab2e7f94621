import pickle

import komadai
import pytest
from komadai import Game, Outcome, Record, RecordError, RecordWarning


def test_a_tree_keeps_everything_in_a_file_and_a_pickle(tmp_path):
    record = Record()
    record.black = "青葉"
    first = record.root.add("７六歩", "角道")
    first.time = 3
    first.add("3c3d").end(Outcome("white", "resignation"))
    first.add("8c8d").add("2g2f").bookmarks.append("ここ")
    komadai.write_file(tmp_path / "game.kif", record)
    assert "青葉".encode("cp932") in (tmp_path / "game.kif").read_bytes()
    for back in [*komadai.read_file(tmp_path / "game.kif"), pickle.loads(pickle.dumps(record))]:
        assert (back.black, back.moves, back.outcome) == ("青葉", ["7g7f", "3c3d"], ("white", "resignation"))
        [node] = back.root.children
        assert (node.comment, node.time, node.children[1].children[0].bookmarks) == ("角道", 3, ["ここ"])
        assert komadai.write(back) == komadai.write(record)
    first.children.reverse()
    assert record.outcome is None
    with pytest.warns(RecordWarning, match="usi cannot hold variations"):
        assert komadai.write(record, "usi") == "position startpos moves 7g7f 8c8d 2g2f\n"


def test_editing_one_header_keeps_a_name_that_comes_twice():
    [record] = komadai.read("備考：a\n備考：b\n先手：Aoba\n▲７六歩")
    record.black = "Sora"
    text = komadai.write(record)
    assert text.count("備考") == 2 and "Sora" in text and "Aoba" not in text


def test_a_move_that_is_changed_by_hand_is_checked():
    [record] = komadai.read("startpos moves 7g7f")
    record.root.children[0].move = "7g7e"
    with pytest.raises(RecordError, match="illegal"):
        komadai.write(record)


def test_the_longest_line_needs_no_deep_calls():
    with pytest.warns(RecordWarning, match="repetition"):
        [record] = komadai.read("startpos moves " + "2h3h 8b7b 3h2h 7b8b " * 2500)
    assert len(list(record.root.mainline())) == len(pickle.loads(pickle.dumps(record)).moves) == 10_000


def test_a_deep_node_is_pickled_with_its_tree():
    with pytest.warns(RecordWarning):
        [record] = komadai.read("startpos moves " + "2h3h 8b7b 3h2h 7b8b " * 200)
    variation = list(record.root.mainline())[-3].add("7g7f", "At last.")
    copy = pickle.loads(pickle.dumps(variation))
    assert (copy.comment, copy.game(), len(copy.parent.children)) == ("At last.", variation.game(), 2)


def test_a_folder_gives_its_records_and_names_what_is_none(tmp_path):
    (tmp_path / "below").mkdir()
    for name, text in [
        ("a.usi", "startpos moves 7g7f"),
        ("below/b.ki2", "▲２六歩"),
        ("notes", "milk"),
        (".x", ""),
    ]:
        (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.warns(RecordWarning, match="notes is left out") as caught:
        found = komadai.read_folder(tmp_path)
    assert [records[0].moves for records in found.values()] == [["7g7f"], ["2g2f"]] and len(caught) == 1
    with pytest.raises(RecordError, match="notes: this is not a record"):
        komadai.read_file(tmp_path / "notes")
    with pytest.raises(FileNotFoundError):
        komadai.read_folder(tmp_path / "missing")


def test_what_cannot_be_written_leaves_the_file_alone(tmp_path):
    (tmp_path / "a.kif").write_text("kept")
    with pytest.raises(RecordError, match="one game"):
        komadai.write_file(tmp_path / "a.kif", [Game(), Game()])
    assert (tmp_path / "a.kif").read_text() == "kept"
