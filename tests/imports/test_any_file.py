"""The same files as other programs save them, and with anything at all in any place."""

import copy
import json
import re
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.api.custom_moves import EditMoveBody
from characters.api.items import NewGearBody
from characters.api.serializers import NewCharacterBody
from characters.rules.files.fitting import Destination
from characters.rules.files.formats import read_file
from characters.rules.files.leftovers import Leftovers
from characters.selectors.transfer import PLAIN_FIELDS
from common.errors import Invalid
from common.markup import HtmlReader
from games.builtin import all_games
from tests.imports.support import FILES, bring, fixture, preview, roll20, send
from tests.support.table import AW, UW

GAMES = {"foundry": AW, "roll20-apocalypse-world": AW, "roll20-uncharted-worlds": UW, "tenplus-1": AW}


def read(name, content):
    return read_file(content, Destination(all_games()[GAMES[name]], ["Keeler"], ["Orion Combine"]))


def with_typed_numbers(text):
    def typed(match):
        number = int(match[2])
        return f'{match[1]}"{f"+{number}" if number > 0 else f"−{-number}" if number else "=0"}"'

    return re.sub(r'("(?:value|current|cool|hard|hot)": )"?([+-]?[0-9]+)"?(?=,?$)', typed, text, flags=re.MULTILINE)


SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-32 with no BOM": lambda text: text.encode("utf-32-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").replace("\\n", "\\r\\n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "typed numbers": lambda text: with_typed_numbers(text).encode(),
    "upper-case keys": lambda text: re.sub(r'"\w+":', lambda key: key[0].upper(), text).encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize("name", GAMES)
def test_a_file_reads_the_same_however_it_was_saved(name, save):
    text = (FILES / f"{name}.json").read_text(encoding="utf-8")
    assert replace(read(name, save(text)), encoding="UTF-8") == read(name, text.encode())


@pytest.mark.parametrize(
    ("codec", "named"),
    [
        ("utf-8", "UTF-8"),
        ("utf-8-sig", "UTF-8"),
        ("utf-16", "UTF-16"),
        ("utf-16-le", "UTF-16"),
        ("cp1252", "Windows-1252"),
    ],
)
def test_the_preview_names_any_encoding_but_utf_8(ana, codec, named):
    answer = preview(ana, (FILES / "foundry.json").read_text(encoding="utf-8").encode(codec))
    found = [line["text"].partition(".")[0] for line in answer["preview"]["found"] if line["label"] == "Encoding"]
    assert (answer["preview"]["name"], answer["encoding"]) == ("Renée", named)
    assert found == ([] if named == "UTF-8" else [named])


@pytest.mark.parametrize("name", ["Renשиלאм", "Ren★😀→☆★", "ÉÀŽšœ" * 8, "李の小", "Ã©", "<meta charset=cp1252>é"])
def test_valid_utf_8_is_read_as_that_however_odd_it_looks(name):
    assert read("tenplus-1", named(name).encode()).sheet.name == name


def named(name):
    file = {"format": "tenplus-character", "version": 1, "character": {"name": name, "stats": {"cool": 1}}}
    return json.dumps(file, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("padding", [b"", b" "], ids=["", "a byte longer"])
@pytest.mark.parametrize("byte", [b"\xff", b"\x81", b"\xe9"])
@pytest.mark.parametrize(("name", "codec"), [("Renée", "utf-8"), ("“Ren”", "utf-8"), ("Renée", "utf-8-sig")])
def test_utf_8_with_a_damaged_byte_is_refused_as_that(name, codec, byte, padding):
    with pytest.raises(Invalid, match="UTF-8 with a damaged character at line 5, column 17"):
        read("tenplus-1", named(f"{name}?").encode(codec).replace(b"?", byte) + padding)


@pytest.mark.parametrize("codec", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
@pytest.mark.parametrize("name", ["Ren", "Renée", "Renéé ", "“CAFÉ” Zoë"])
def test_a_short_file_in_another_encoding_is_read_whole(name, codec):
    assert read("tenplus-1", named(name).encode(codec)).sheet.name == name.strip()


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("harm < 3 &amp; armor > 1\nor so", "harm < 3 & armor > 1\nor so"),
        ("<P>One<br/>two</P>\n<h2>Three&nbsp;&rsquo;</h2>", "One\ntwo\n\nThree ’"),
        ("<script>alert(1)</script><style>p {}</style><!-- no -->Hi", "Hi"),
        ('<a href="https://example.org/a?b&amp;c">Map</a>', "Map (https://example.org/a?b&c)"),
        ("<p>See @UUID[Actor.abc]{Keeler}.</p>", "See Keeler."),
        ("<p>See @UUID[Compendium.lanterns.JournalEntry.abc].</p>", "See (a link in Foundry)."),
        (
            "<ul><li>Two of:<ul><li><p>Run</p></li><li>Hide</li></ul></li><li>Fall</li></ul>",
            "- Two of:\n-- Run\n-- Hide\n- Fall",
        ),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        ("&#" + "9" * 5000, "&#" + "9" * 5000),
        ('<p title="a > b">One</p><!-- <p>Two</p> --><p>Three', "One\n\nThree"),
        ('<p>Me<img src="data:image/png;base64,' + "A/" * 100_000 + '"></p>', "Me"),
        ("<span>" * 3000 + "Deep", "Deep"),
    ],
    ids=range(12),
)
def test_html_becomes_plain_text(markup, text):
    assert HtmlReader(Leftovers().add).read(markup).text == text


@pytest.mark.parametrize(
    "opening",
    [
        "<section class=secret>",
        '<section title="a > b" class="secret">',
        "<SECTION id=x CLASS = 'note secret'>",
        '<section class="s&#101;cret"><section>',
    ],
)
def test_a_secret_block_is_found_however_its_tag_is_written(opening):
    assert HtmlReader(Leftovers().add).read(f"<p>A courier.</p>{opening}<p>A spy.") == ("A courier.", "A spy.")


def test_only_the_class_makes_a_block_secret():
    markup = '<section class="no-secret" title="class=secret">One</section><section class=secret>Two</section>Three'
    assert HtmlReader(Leftovers().add).read(markup) == ("One\n\nThree", "Two")


def test_an_element_left_open_is_not_copied_into_later_paragraphs():
    markup = '<p><a href="https://example.org/">Map<p>Two<p>Three'
    assert HtmlReader(Leftovers().add).read(markup).text == "Map (https://example.org/)\n\nTwo\n\nThree"


def test_a_text_with_too_much_html_is_left_out_and_named():
    leftovers = Leftovers()
    reader = HtmlReader(leftovers.add)
    read_lengths = [len(reader.read("<p>" + "a" * length).text) for length in (100_000, *[99_000] * 5, 9)]
    assert read_lengths == [0, *[99_000] * 4, 0, 9]
    assert [each.label for each in leftovers] == [f"A text with {n} characters of HTML" for n in ("100,003", "99,003")]


def test_pasted_styles_dont_count_and_the_rest_of_a_file_outlives_a_text_that_is_too_long(ana):
    file = roll20(cool=1, hard=0, hot=0, sharp=0, weird=0)
    file["character"]["bio"] = f'<span style="{"color: red; " * 40}" lang="en">Dust </span>' * 250
    assert bring(ana, file)[0]["notes"] == " ".join(["Dust"] * 250)
    file["character"]["bio"] = "<div>" * 30_000
    character, notes = bring(ana, file)
    assert (character["name"], character["notes"]) == ("Renée", "")
    assert notes[0].startswith("A text with 150,000 characters of HTML: too long to read")


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, key))


def replaced(document, path, value):
    if not path:
        return value
    changed = copy.copy(document)
    changed[path[0]] = replaced(document[path[0]], path[1:], value)
    return changed


ODD_VALUES = [None, True, -(10**30), float("nan"), float("inf"), "", "x" * 600, [], [[1], None], {"value": {"a": []}}]
ANY_VALUE = st.recursive(
    st.sampled_from(ODD_VALUES) | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["value", "name", ""]), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
@pytest.mark.once
def test_an_odd_value_in_each_place_gives_a_refusal_or_a_sheet_that_the_api_would_take(name):
    document, accepted = fixture(name), {}
    for path in places(document):
        for value in ODD_VALUES:
            try:
                sheet = read(name, json.dumps(replaced(document, path, value)).encode()).sheet
            except Invalid:
                continue
            accepted[sheet.model_dump_json(exclude={"notes"})] = sheet.model_dump(mode="json")
    assert len(accepted) > 20
    for sheet in accepted.values():
        NewCharacterBody(data={field: sheet[field] for field in PLAIN_FIELDS}).is_valid(raise_exception=True)
        assert {gear.pop("item") for gear in sheet["gear"]} <= {""}
        NewGearBody(data=sheet["gear"], many=True).is_valid(raise_exception=True)
        EditMoveBody(data=sheet["moves"], many=True).is_valid(raise_exception=True)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
@pytest.mark.slow
@pytest.mark.once
def test_wrong_types_anywhere_never_fail_the_server(mc, gm, name, data):
    document = fixture(name)
    for _ in range(3):
        document = replaced(document, data.draw(st.sampled_from(list(places(document))[::-1])), data.draw(ANY_VALUE))
    person = mc if GAMES[name] == AW else gm
    response = send(person, document)
    assert response.status_code in (201, 400)
    if response.status_code == 201:
        person.undo()
