"""The same files as other programs save them, and with anything at all in any place."""

import copy
import json
import re
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.errors import Invalid
from campaigns.games import all_games
from characters.api.items import NewGearBody
from characters.api.rulebook import RecipeBody
from characters.api.serializers import NewCharacterBody
from characters.rules.files.fitting import Destination
from characters.rules.files.formats import read_file
from characters.rules.files.markup import read_html
from characters.selectors.transfer import PLAIN_FIELDS
from tests.imports.support import FILES, fixture, send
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
    assert read(name, save(text)) == read(name, text.encode())


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("harm < 3 &amp; armor > 1\nor so", "harm < 3 & armor > 1\nor so"),
        ("<P>One<br/>two</P>\n<h2>Three&nbsp;&rsquo;</h2>", "One\ntwo\n\nThree ’"),
        ("<script>alert(1)</script><style>p {}</style><!-- no -->Hi", "Hi"),
        ('<a href="https://example.org/a?b&amp;c">Map</a>', "Map (https://example.org/a?b&c)"),
        ("<p>See @UUID[Actor.abc]{Keeler}.</p>", "See Keeler."),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        ("&#" + "9" * 5000, "&#" + "9" * 5000),
    ],
    ids=range(7),
)
def test_html_becomes_plain_text(markup, text):
    assert read_html(markup).text == text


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
        NewGearBody(data=sheet["gear"], many=True).is_valid(raise_exception=True)
        RecipeBody(data=sheet["moves"], many=True).is_valid(raise_exception=True)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_wrong_types_anywhere_never_fail_the_server(mc, gm, name, data):
    document = fixture(name)
    for _ in range(3):
        document = replaced(document, data.draw(st.sampled_from(list(places(document))[::-1])), data.draw(ANY_VALUE))
    person = mc if GAMES[name] == AW else gm
    response = send(person, document)
    assert response.status_code in (201, 400)
    if response.status_code == 201:
        person.undo()
