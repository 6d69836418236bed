"""Improving from a playbook's own list."""

import pytest

from games.builtin import all_games
from tests.support.building import build
from tests.support.table import AW, text_of

STATS = ("cool", "hard", "hot", "sharp", "weird")
LOW = dict.fromkeys(STATS, -1)
LATE = ["any-stat", "retire", "second-character", "change-playbook", "advance"]
# Each playbook's stat lines, how many moves of its own it can add, and its other lines.
LISTS = {
    "angel": ("sharp cool hard hard weird", 2, "supplier"),
    "battlebabe": ("hard hot sharp weird", 2, "ally gang"),
    "brainer": ("cool sharp hard hard", 2, "brainer-gear holding"),
    "chopper": ("hard cool sharp weird weird", 0, "gang-option gang-option holding"),
    "driver": ("cool hot sharp weird", 2, "vehicle workspace"),
    "gunlugger": ("cool sharp weird", 2, "vehicle holding gang"),
    "hardholder": ("hard weird cool hot sharp", 0, "holding-option holding-option drop-holding-option"),
    "hocus": ("cool hard sharp", 2, "followers-option followers-option holding"),
    "maestro-d": ("hot cool hard weird", 2, "security settle-interest"),
    "savvyhead": ("cool hard sharp", 2, "gang workspace-options life-support"),
    "skinner": ("cool cool hard sharp", 2, "establishment followers"),
}


def earn(character):
    character.do("experience", amount=5)


def improve(character, choice, *picks, **body):
    earn(character)
    return character.do("improve", choice=choice, **({"picks": picks} if picks else {}), **body)


def veteran(character):
    """With five improvements behind them, and a sixth waiting."""
    for number in range(5):
        improve(character, "other", text=f"Lesson {number}")
    earn(character)
    return character


def known(character):
    return {move["key"] for move in character["known_moves"]}


@pytest.fixture
def angel(ana):
    return build(ana, "angel", "sixth-sense", "infirmary", stats=dict(zip(STATS, (1, 0, 1, 2, -1), strict=True)))


@pytest.mark.parametrize("playbook", LISTS)
@pytest.mark.slow
@pytest.mark.once
def test_a_playbooks_whole_list_can_be_taken_and_no_more(ana, playbook):
    stats, own, others = LISTS[playbook]
    character, book = build(ana, playbook, stats=LOW), all_games()[AW].playbook(playbook)
    earn(character)
    lines = [*(f"stat:{stat}" for stat in stats.split()), *others.split()]
    assert set(character.options("improvement")) == {*lines, "move", "other"}

    for line in lines:
        character.answer("improvement", line)
        assert set(character["ticks"]) >= {line}
        earn(character)
    assert character["stats"] == {stat: stats.split().count(stat) - 1 for stat in STATS}
    borrowed = ["merciless", "ice-cold"] if playbook == "angel" else ["sixth-sense", "healing-touch"]
    moves = [*[key for key in book.moves if key not in book.given][:own], *borrowed]
    for move in moves:
        character.do("improve", choice="move", picks=[move])
        earn(character)

    assert known(character) >= set(moves)
    assert character.options("improvement") == [*LATE, "other"]
    assert len(character["improvements"]) == len(lines) + own + 2


@pytest.mark.parametrize(
    ("playbook", "line", "values"),
    [
        ("chopper", "gang-option", {"gang-picks": 3}),
        ("hardholder", "holding-option", {"holding-picks": 5}),
        ("hocus", "followers-option", {"followers-picks": 3}),
        ("savvyhead", "workspace-options", {"workspace-picks": 5}),
        ("maestro-d", "security", {"establishment-picks": 3}),
        ("maestro-d", "settle-interest", {"establishment-settlements": 1}),
        ("brainer", "holding", {"holding-surplus": 1}),
    ],
)
def test_a_line_about_a_block_leads_to_its_options(ana, playbook, line, values):
    character = build(ana, playbook)
    assert improve(character, line)["values"].items() >= values.items()
    assert character.asked == ["block-options"]


def test_the_prompt_for_options_goes_once_they_are_chosen(ana):
    options = ["raiding", "market", "large-gang", "good-armory", "filthy", "owes-tribute"]
    hardholder = build(ana, "hardholder")
    hardholder.set(values={"holding-options": options})
    improve(hardholder, "drop-holding-option")
    assert hardholder.asked == ["block-options"]
    assert hardholder.set(values={"holding-options": options[:-1]})["values"]["holding-surplus"] == 3
    assert hardholder.asked == []


def test_a_stat_line_stops_at_its_cap(angel):
    angel.set(stats={"cool": 2})
    earn(angel)
    assert angel.options("improvement") == ["stat:sharp", "stat:hard", "stat:weird", "move", "supplier", "other"]
    assert "stops at +2" in angel.cannot_answer("improvement", "stat:cool")
    assert "no line" in angel.cannot_answer("improvement", "stat:hot")
    angel.answer("improvement", "stat:sharp")
    assert angel["stats"]["sharp"] == 3


def test_a_waiting_prompt_follows_what_another_takes(angel):
    angel.do("experience", amount=10)
    angel.answer("improvement", "supplier")
    assert "supplier" not in angel.options("improvement")
    assert "only once" in angel.cannot_answer("improvement", "supplier")


def test_a_move_ticks_the_line_that_it_belongs_to(angel):
    improve(angel, "move", "healing-touch")
    improve(angel, "move", "merciless")
    assert improve(angel, "move", "breathtaking")["ticks"] == {"own": 1, "borrow": 2}
    assert angel["stats"]["hot"] == 2
    earn(angel)
    assert "only twice" in angel.cannot(400, "improve", choice="move", picks=["ice-cold"])
    assert "already has" in angel.cannot(400, "improve", choice="move", picks=["infirmary"])
    assert "any playbook" in angel.cannot(400, "improve", choice="move", picks=["kit-revive"])


def test_only_the_mc_can_override_the_list(mc, angel):
    earn(angel)
    assert "after 5 improvements" in angel.cannot(400, "improve", choice="any-stat", picks=["hot"])
    angel.cannot(403, "improve", choice="any-stat", picks=["hot"], override=True)
    assert mc.post(f"{angel.path}improve/", choice="any-stat", picks=["hot"], override=True)["stats"]["hot"] == 2


def test_a_program_that_answers_move_is_asked_which(angel):
    earn(angel)
    angel.answer("improvement", "move")
    offered = angel.options("improvement-detail")
    assert {"healing-touch", "merciless"} <= set(offered)
    assert "infirmary" not in offered
    angel.answer("improvement-detail", "merciless")
    assert (angel["ticks"], angel["improvements"]) == ({"borrow": 1}, ["A new move, Merciless"])


def test_the_sheet_counts_ticks_that_were_set_by_hand(angel, ana):
    angel.set(ticks={"own": 2, "borrow": 1})
    assert "3 taken" in text_of(ana.browser.get(f"/campaigns/{ana.campaign}/?sheet={angel.id}"))


def test_a_second_question_is_still_answerable_once_its_lines_are_gone(angel):
    angel.set(ticks={"own": 2, "borrow": 1})
    angel.do("experience", amount=10)
    angel.answer("improvement", "move")
    angel.answer("improvement", "move")
    angel.answer("improvement-detail", "merciless")
    assert angel.options("improvement-detail") == ["other"]
    angel.answer("improvement-detail", "other", text="A scar")
    assert angel["improvements"] == ["A new move, Merciless", "A scar"]


def test_a_move_of_ones_own_making_counts_but_ticks_no_line(angel):
    earn(angel)
    angel.learn("Bedside Manner", prompt=angel.prompt("improvement")["id"])
    assert (angel["ticks"], angel.asked) == ({"other": 1}, [])


def test_nothing_is_taken_without_an_improvement_waiting(angel, keeler):
    assert "no improvement waiting" in angel.cannot(409, "improve", choice="stat:cool")
    earn(keeler)
    assert "wasn’t built" in keeler.cannot(409, "improve", choice="stat:cool")
    assert keeler.options("improvement") == [*(f"stat:{stat}" for stat in STATS), "move", "other"]


def test_the_shared_lines_join_from_the_sixth(angel):
    for number in range(4):
        improve(angel, "other", text=f"Lesson {number}")
    angel.do("experience", amount=10)
    assert not set(LATE) & set(angel.options("improvement"))
    angel.answer("improvement", "other", text="The fifth")
    assert set(LATE) <= set(angel.options("improvement"))


@pytest.mark.parametrize(
    "body",
    [
        {"choice": "stat:cool"},
        {"choice": "move", "picks": ["collector"]},
        {"choice": "any-stat", "picks": ["sharp"]},
        {"choice": "retire"},
        {"choice": "second-character"},
        {"choice": "advance", "picks": ["under-fire", "go-aggro", "open-brain"]},
        {"choice": "change-playbook", "playbook": "hardholder", "picks": [], "keep": []},
    ],
    ids=lambda body: body["choice"],
)
def test_each_is_one_undo(angel, body):
    before = veteran(angel).player.get(angel.path), angel.prompts
    assert angel.do("improve", **body) != before[0]
    angel.player.undo()
    assert (angel.player.get(angel.path), angel.prompts) == before


def test_any_stat_goes_up_to_3(angel):
    veteran(angel).set(stats={"cool": 3})
    assert "stops at +3" in angel.cannot(400, "improve", choice="any-stat", picks=["cool"])
    angel.answer("improvement", "any-stat")
    assert angel.options("improvement-detail") == ["hard", "hot", "sharp", "weird"]
    angel.answer("improvement-detail", "sharp")
    assert angel["stats"]["sharp"] == 3


def test_three_moves_are_advanced_and_then_the_other_three(angel):
    assert "comes before" in veteran(angel).cannot_answer("improvement", "advance-rest")
    assert "takes 3 moves" in angel.cannot(400, "improve", choice="advance", picks=["go-aggro"])
    angel.answer("improvement", "advance")
    angel.answer("improvement-detail", "under-fire", "manipulate", "open-brain")
    assert angel.roll("open-brain", 10)["tier"] == "12+"
    earn(angel)
    angel.answer("improvement", "advance-rest")
    assert angel["advanced"][3:] == ["go-aggro", "read-a-sitch", "read-a-person"]


def test_retiring_takes_them_out_of_play(angel):
    veteran(angel).answer("improvement", "retire")
    assert angel["status"] == "retired"


def test_a_second_character_is_asked_for_until_they_are_made(ana, angel):
    veteran(angel).answer("improvement", "second-character")
    assert angel.asked == ["second-character"]
    ana.create("Doom")
    assert "second-character" not in angel.asked


def test_changing_playbook_keeps_stats_hx_harm_and_what_is_ticked(angel, bish):
    improve(angel, "move", "breathtaking")
    knife, _ = (angel.do("gear", name=name)["id"] for name in ("Knife", "Lamp"))
    veteran(angel).set(harm=2, hx=[{"character": bish.id, "value": 2}])
    change = {
        "choice": "change-playbook",
        "playbook": "hocus",
        "keep": ["move:sixth-sense", "block:kit", f"gear:{knife}"],
    }
    assert "picks 2 moves, not 1" in angel.cannot(400, "improve", **change, picks=["frenzy"])

    sheet = angel.do("improve", **change, picks=["frenzy", "divine-protection"])
    assert (sheet["playbook"], sheet["stats"]["hot"], sheet["harm"], angel.hx_with(bish)) == ("hocus", 2, 2, 2)
    assert known(angel) == {"sixth-sense", "fortunes", "frenzy", "divine-protection"}
    assert ([each["name"] for each in sheet["gear"]], sheet["armor"]) == (["Knife"], 1)
    assert {key.partition("-")[0] for key in sheet["values"]} == {"kit", "followers"}
    assert sheet["ticks"] == {"other": 5, "change-playbook": 1}
    assert angel.asked == ["block-options"]


def at_twelve(character):
    character.set(harm=6)
    character.do("untenable")


def test_changing_playbook_at_twelve_is_the_same_change_and_no_improvement(angel):
    at_twelve(angel)
    angel.answer("untenable", "new-playbook")
    assert "Choose new-playbook" in angel.cannot(400, "improve", choice="stat:cool")
    sheet = angel.do("improve", choice="new-playbook", playbook="chopper", picks=[], keep=[])
    assert (sheet["playbook"], sheet["harm"], sheet["improvements"], sheet["ticks"]) == ("chopper", 3, [], {})
    assert known(angel) == {"pack-alpha", "fucking-thieves"}


def test_only_a_character_who_is_not_built_is_asked_to_type_the_playbook(angel, bish):
    for character, is_asked in ((angel, False), (bish, True)):
        at_twelve(character)
        page = character.player.browser.get(f"/campaigns/{character.player.campaign}/").text
        assert ("The new playbook, if" in page) is is_asked


def test_a_playbook_named_at_twelve_keeps_everything_and_asks_for_its_moves(angel):
    at_twelve(angel)
    angel.answer("untenable", "new-playbook", text="The Battlebabe")
    angel.answer("choose", "merciless", "ice-cold")
    assert (angel["playbook"], known(angel)) == ("battlebabe", {"sixth-sense", "infirmary", "merciless", "ice-cold"})


def test_a_healer_can_bring_someone_back_with_a_new_playbook(ben, angel):
    driver = build(ben, "driver")
    driver.set(harm=6)
    angel.roll("kit-revive", 2, target=driver.id)
    angel.answer("choose", "new-playbook")
    driver.answer("improvement-detail", "chopper")
    assert driver["playbook"] == "chopper"


def test_a_tick_can_be_corrected(angel):
    earn(angel)
    assert angel.set(ticks={"stat:cool": 1})["stats"]["cool"] == 1
    assert "stat:cool" not in angel.options("improvement")
    assert angel.set(ticks={"stat:cool": 0})["ticks"] == {}
    assert "stat:cool" in angel.options("improvement")
    assert "room for 2 ticks" in angel.player.is_refused(400, angel.path, method="PATCH", ticks={"own": 3})
    assert "no line" in angel.player.is_refused(400, angel.path, method="PATCH", ticks={"stat:hot": 1})


def test_the_list_is_ticked_on_the_sheet_and_in_print(angel):
    improve(angel, "stat:hard")
    printed = text_of(angel.player.browser.get(f"/characters/{angel.id}/print/"))
    assert 'aria-label="1 of 2">●○</span> +1 hard' in printed


def test_the_drawer_shows_the_moves_on_offer_with_their_text(mc, angel):
    earn(angel)
    drawer = text_of(angel.player.browser.get(f"/characters/{angel.id}/improve/"))
    assert all_games()[AW].move("merciless").text[:20] in drawer
    assert 'value="infirmary"' not in drawer
    assert 'value="retire"' not in drawer
    assert 'value="retire"' in text_of(mc.browser.get(f"/characters/{angel.id}/improve/"))


def test_a_playbook_that_the_table_added_has_a_list_and_lends_its_moves(mc, ana, angel):
    added = mc.post("./playbooks/", name="Ferryman", stat_lines=[[2, 0, 0, 1, -1]])
    toll = mc.post("./custom-moves/", name="Take the Toll", playbook=added["id"])["key"]
    ferryman = ana.create("Charon", playbook="Ferryman", moves=[])
    assert improve(ferryman, "move", toll)["ticks"] == {"own": 1}
    assert improve(ferryman, "stat:hot")["stats"]["hot"] == 1
    assert improve(angel, "move", toll)["ticks"] == {"borrow": 1}
    assert veteran(angel).do("improve", choice="change-playbook", playbook="Ferryman")["playbook"] == "Ferryman"
