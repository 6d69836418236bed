"""No one request or text makes the server do unbounded work."""

import pytest

from campaigns import markdown
from campaigns.api.fields import Line, Number
from campaigns.models import NotePage

SPARSE_TABLE = "|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "a\n" * 250 + "\n"
COSTLY = {
    "sparse tables": SPARSE_TABLE * 13,
    "brackets": "[" * 20_000,
    "one link, many times": f"[a]: http://x/{'a' * 8000}\n\n" + "[a] " * 2900 + "<b>",
    "lines": ">" * 18 + "b\n" * 9000,
}


@pytest.mark.parametrize("name", COSTLY)
def test_costly_markdown_is_kept_and_shown_as_typed(name):
    shown = markdown.as_html(COSTLY[name])
    assert shown.startswith('<p class="prose">')
    assert markdown.as_plain_text(shown) == " ".join(COSTLY[name].split())


def test_a_full_page_of_ordinary_markdown_is_rendered():
    part = (
        "## Day\n\nSome **bold** words, and a [link](http://x.test/): it's 3-harm!\n\n|a|b|\n|-|-|\n|1|2|\n\n- one\n\n"
    )
    shown = markdown.as_html(part * 190)
    assert [shown.count(tag) for tag in ("<h3>", "<strong>", "<a ", "<table ", "<li>")] == [190] * 5


def test_a_pasted_address_is_a_link_and_a_missing_space_is_not():
    shown = markdown.as_html("Look!https://x.test/a_b_c?d=1&e=2. Wait.no javascript://x.test")
    address = "https://x.test/a_b_c?d=1&amp;e=2"
    assert shown == f'<p>Look!<a href="{address}">{address}</a>. Wait.no javascript://x.test</p>\n'


def test_markdown_is_rendered_when_saved_undone_or_imported(mc):
    def rendered(campaign=mc.campaign):
        return NotePage.objects.get(campaign=campaign).html

    path = f"pages/{mc.post('./pages/', title='Names', text='*one*')['id']}/"
    mc.patch(path, text="*two*")
    assert rendered() == "<p><em>two</em></p>\n"
    mc.undo()
    mc.delete(path)
    mc.undo()
    assert rendered() == "<p><em>one</em></p>\n"
    export = mc.get("./export/")
    assert "html" not in export["pages"][0]
    assert rendered(mc.post("campaigns/import/", **export)["id"]) == rendered()


@pytest.mark.parametrize(
    ("method", "route", "field", "value"),
    [
        ("POST", "rolls/", "dice", ["x"] * 5000),
        ("PATCH", "", "hx", [{"value": "x"}] * 5000),
        ("PATCH", "", "stats", {f"stat{number}": "x" for number in range(5000)}),
        ("PATCH", "", "stats", {"x" * 5000: "x"}),
        ("POST", "gear/", "tags", ["x"] * 5000),
        ("POST", "gear/", "tags", [""] * 5000),
        ("POST", "gear/", "tags", "x," * 5000),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_list_is_refused_for_its_length_before_any_item_is_read(
    ana, keeler, monkeypatch, method, route, field, value
):
    for kind in (Line, Number):
        monkeypatch.setattr(kind, "to_internal_value", lambda self, data: pytest.fail("An item was read."))
    answer = ana.request(method, keeler.path + route, {field: value})
    assert (answer.status_code, len(answer.json()["errors"][field])) == (400, 1)


@pytest.mark.parametrize(
    "body", [{f"field{number}": 1 for number in range(5000)}, {"hx": [{"a": 1}] * 200}], ids=["fields", "items"]
)
def test_an_error_lists_only_the_first_faults(ana, keeler, body):
    answer = ana.request("PATCH", keeler.path, body).json()
    assert sum(map(len, answer["errors"].values())) == 20
    assert answer["detail"].endswith("These are the first 20 faults.")


@pytest.mark.parametrize("body", [{"x" * 50_000: 1}, {"text": "Hi", "visibility": "x" * 50_000}], ids=["key", "choice"])
def test_an_error_quotes_little_of_the_input(ana, body):
    answer = ana.request("POST", "./notes/", body)
    assert (answer.status_code, len(answer.content) < 1200) == (400, True)


def test_a_text_that_is_too_long_is_refused_with_its_limit(ana, keeler):
    reason = ana.is_refused(400, keeler.path, method="PATCH", notes="a" * 20_001)
    assert reason == "notes: Use at most 20,000 characters."
