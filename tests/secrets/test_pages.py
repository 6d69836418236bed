"""Pages for chosen players, and handouts."""

import pytest


@pytest.fixture
def page(mc, ana):
    return f"pages/{mc.post('./pages/', title='The debt', text='You owe Dremmer.', to=[ana.member])['id']}/"


def titles(person):
    return [page["title"] for page in person.get("./pages/")]


def test_only_those_named_read_and_edit_it(mc, ana, ben, page):
    assert [titles(each) for each in (mc, ana, ben)] == [["The debt"], ["The debt"], []]
    assert ana.latest["text"] == "Mara adds The debt to the notes, for Ana."
    assert ana.patch(page, **{**ana.get(page), "text": "Paid."})["text"] == "Paid."
    ben.is_refused(404, page, method="PATCH", text="Mine")
    assert "debt" not in str(ben.log)
    assert [len(each.get("./export/")["pages"]) for each in (ana, ben)] == [1, 0]


def test_only_the_mc_says_who_reads_it(ana, ben, page):
    for change in ({"to": [ana.member, ben.member]}, {"shown": True}, {"read_only": True}):
        ana.is_refused(403, page, method="PATCH", **change)
    ana.is_refused(403, "./pages/", title="Ours", to=[ben.member])


def test_an_edit_is_told_to_neither_the_old_reader_nor_the_new(mc, ana, ben, page):
    mc.patch(page, title="The offer", to=[ben.member])
    assert (titles(ana), titles(ben)) == ([], ["The offer"])
    assert "offer" not in str(ana.log)
    assert "debt" not in str(ben.log)


def test_it_can_be_shown_to_all_and_then_to_some_again(mc, ana, ben, page):
    assert mc.patch(page, shown=True)["to"] == []
    assert titles(ben) == ["The debt"]
    assert mc.patch(page, to=[ben.member])["shown"] is False
    assert (titles(ana), titles(ben)) == ([], ["The debt"])


def test_sharing_it_by_accident_can_be_taken_back(mc, ana, ben, page):
    mc.patch(page, to=[ana.member, ben.member])
    mc.undo()
    assert (titles(ana), titles(ben)) == (["The debt"], [])
    assert "debt" not in str(ben.log)


def test_its_readers_must_be_at_the_table(mc, ana, crew, page):
    assert "not at this table" in mc.is_refused(400, page, method="PATCH", to=[crew.mc.member])
    assert "not both" in mc.is_refused(400, "./pages/", title="Both", shown=True, to=[ana.member])


def test_a_handout_is_read_but_not_changed(mc, ana):
    page = f"pages/{mc.post('./pages/', title='The map', shown=True, read_only=True)['id']}/"
    assert ana.get(page)["read_only"]
    assert "is a handout" in ana.is_refused(403, page, method="PATCH", text="X")
    ana.is_refused(403, page, method="DELETE")
    assert mc.patch(page, text="X")["text"] == "X"


def test_a_player_cannot_change_a_handout_by_undo(mc, ana):
    page = f"pages/{ana.post('./pages/', title='The map')['id']}/"
    ana.patch(page, text="A road")
    edit = ana.latest["seq"]
    mc.patch(page, read_only=True)
    ana.is_refused(409, f"./events/{edit}/undo/")
