import json

import pytest
from django.template import Context, Template

from games.builtin import all_games
from tests.support.games import TIDE
from tests.support.stored import nothing_changes
from tests.support.table import text_of


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_the_preview_of_a_sheet_needs_no_database(game):
    template = Template("{% load game_preview %}{% sheet_preview game key %}")
    for playbook in game.playbooks or [None]:
        markup = template.render(Context({"game": game, "key": playbook and playbook.key}))
        assert all(f'name="stats.{stat}"' in markup for stat in game.stat_keys)
        assert not playbook or playbook.name in markup


def test_the_import_page_previews_pasted_text_and_stores_nothing(outsider):
    browser = outsider.browser
    with nothing_changes():
        page = text_of(browser.post("/games/import/", {"text": json.dumps(TIDE)}))
    assert all(words in page for words in ("Low Tide", "Wade In", 'name="values.salt"'))


def test_the_import_page_lists_what_is_wrong(outsider):
    response = outsider.browser.post("/games/import/", {"text": json.dumps(TIDE | {"stats": ["wits"]})})
    assert response.status_code == 400
    assert "The move wade-in names the unknown stat “grit”." in response.text


def test_the_games_page_offers_to_delete_only_a_game_of_yours_that_nobody_plays(tide):
    spare = tide.mc.upload(TIDE)["key"]
    page = text_of(tide.mc.browser.get("/games/"))
    assert f'hx-delete="/api/v1/games/{spare}/"' in page
    assert page.count("hx-delete") == 1
    page = text_of(tide.players[0].browser.get("/games/"))
    assert tide.game in page
    assert spare not in page


def test_the_form_starts_a_campaign_of_an_uploaded_game(outsider):
    key, browser = outsider.upload(TIDE)["key"], outsider.browser
    assert f'value="{key}" required checked' in text_of(browser.get(f"/campaigns/new/?game={key}"))
    assert browser.post("/campaigns/new/", {"name": "Mud", "game": key}).status_code == 302
    assert [campaign["game"] for campaign in outsider.get("campaigns/")] == [key]
