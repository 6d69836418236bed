import json

import pytest

from games import files
from games.foundry import convert
from games.keys import Keys
from games.loader import BadGame
from tests.foundry.lanterns import CONFIG, ITEMS, module, move, zipped


def read(content, filename=""):
    reading = files.read(content if isinstance(content, bytes) else content.encode(), filename)
    return reading.game, " ".join(reading.notes)


def with_results(*ranges):
    results = "\n".join(f'r{number}.range = "{each}"' for number, each in enumerate(ranges))
    return f'rollFormula = "2d6"\ncharacter.stats.wit = "Wits"\n[rollResults]\n{results}'


def test_a_zip_gives_its_moves_and_playbooks():
    game, _ = read(module())
    climb, trimmer = game.move("climb-a-post"), game.playbook("the-trimmer")
    assert game.name == "Lanterns"
    assert (climb.summary, climb.text) == ("When you climb a post", "When you climb a post, roll + Nerve.")
    assert climb.outcomes["12-13"].text == "See the whole ward."
    assert (game.move("snip-2").group, game.move("snip-2").section) == ("learned", "Masters’ Moves")
    assert (trimmer.stat_lines, trimmer.given) == (((-1, 2),), ("snip",))
    assert [(each.text, each.moves) for each in trimmer.move_lists] == [("Choose one", ("read-the-smoke", "scald"))]


@pytest.mark.parametrize(
    "named", ["Snuff It", "gone", "barge", "rollShifting", "above 13", "map.png", "LevelDB", "bad.json"]
)
def test_what_is_left_out_is_named(named):
    _, notes = read(module(**{"map.png": b"\x89PNG", "packs/moves/000005.ldb": b"x", "bad.json": "{"}))
    assert named in notes


@pytest.mark.parametrize(
    "content",
    [CONFIG.encode("utf-16"), CONFIG.replace("\n", "\r\n").encode("utf-8-sig"), f"```toml\n{CONFIG}```\n".encode()],
    ids=["UTF-16", "Windows", "fenced"],
)
def test_a_configuration_reads_the_same_however_it_was_saved(content):
    assert convert(content) == convert(CONFIG.encode())


def test_items_can_be_in_one_list_or_in_an_older_pack():
    expected = read(module())[0].moves
    assert read(zipped({"a.toml": CONFIG, "all.json": ITEMS}))[0].moves == expected
    assert read(zipped({"a.toml": CONFIG, "moves.db": "\n".join(map(json.dumps, ITEMS))}))[0].moves == expected


@pytest.mark.parametrize(
    ("filename", "name"), [("lamps_of-the-ward-config (2).toml", "Lamps of the Ward"), ("sheet.toml", "Imported game")]
)
def test_a_game_is_named_for_its_file(filename, name):
    assert read(CONFIG, filename)[0].name == name


@pytest.mark.parametrize(
    ("ranges", "keys"),
    [
        (["10+", "7–9", "6-"], ["6-", "7-9", "10+"]),
        (["2-", "6-", "7+"], ["2-", "3-6", "7+"]),
        (["6-", "7-9", "7-9", "12"], ["6-", "7-9", "12"]),
    ],
)
def test_results_are_put_in_order(ranges, keys):
    assert [tier.key for tier in read(with_results(*ranges))[0].tiers] == keys


def test_keys_are_cut_to_fit_and_numbered():
    keys, long = Keys(), "x" * 50
    names = ["Won’t Stop (ever)", "won't stop", "[Text]", long, long]
    assert [keys.take(name, "option-3") for name in names] == [
        "wont-stop",
        "wont-stop-2",
        "option-3",
        "x" * 40,
        "x" * 38 + "-2",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CONFIG.replace('"2d6"', '"3d6kh2"'), "rollFormula: “3d6kh2” can’t be rolled"),
        (CONFIG.replace('"2d6"', '"9999d6"'), "up to 6 dice"),
        (CONFIG.replace('"7-9"', '"middling"'), "rollResults.partial.range"),
        (CONFIG.replace("[character.stats]", "[character.stats"), "line 18"),
        (CONFIG.replace("character.stats", "character.other"), "character.stats"),
        ("Hooks.once('pbtaSheetConfig', () => {})", "JavaScript"),
        ("a" + ".a" * 50_000 + " = 1", "nested"),
        (zipped({"main.mjs": "game.pbta.sheetConfig = {}", "packs/000005.ldb": "x"}), "JavaScript.*Export Data"),
        (zipped({"move.json": ITEMS[0]}), "no sheet configuration"),
        (zipped({"a.toml": CONFIG, "b.toml": with_results("6-")}), "more than one"),
        (zipped({"a.toml": CONFIG, "b.json": " " * 41_000_000}), "limit of 40 MB"),
        (zipped({f"{number}.png": "" for number in range(5001)}), "more than 5,000 files"),
        (module([move("Step", str(number)) for number in range(1001)]), "1,000 moves"),
        (module()[:-100], "damaged"),
        (json.dumps(ITEMS[0]), "one item or actor from Foundry"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 45 else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadGame, match=cause):
        read(content)


def test_what_a_sheet_cannot_hold_is_fitted_and_the_rest_is_kept():
    config = CONFIG.replace('nrv = "Nerve"', 'values = "Values"').replace('"Soot", max = 4', '"Soot", max = 150')
    game, notes = read(module([move("Leap", "1", rollType="values", rollMod=15)], config))
    [soot] = (field for field in game.fields if field.key == "soot")
    assert (soot.type, soot.max) == ("number", 150)
    assert (game.stat_name(game.move("leap").stat), game.move("leap").modifier) == ("Values", 0)
    assert "from -10 to 10 is left out: “Leap”" in notes


def test_a_text_about_the_configuration_is_not_taken_for_a_second_one():
    assert read(module(**{"README.txt": "Change rollFormula if you like."}))[0].name == "Lanterns"


def test_a_tenplus_game_is_not_taken_for_a_configuration_by_its_prose():
    game = 'name = "Wake"\nstats = ["grit"]\npitch = """Bury a\ncharacter. Then drink."""'
    assert files.read(game.encode()).source == "Tenplus game"
