"""An invented game, as Foundry's files."""

import io
import json
import zipfile

CONFIG = """
rollFormula = "2d6"
minMod = -2
maxMod = 3
rollShifting = true

[statToggle]
label = "Strained"
modifier = "-1"

[rollResults]
critical = { range = "12-13", label = "Blaze" }
failure = { range = "6-", label = "Dark" }
success = { range = "10-11", label = "Bright" }
partial = { range = "7-9", label = "Flicker" }
fumble = { range = false, label = "Unused" }

[character.stats]
nrv = "Nerve"
wit = "Wits"

[character.attributesTop]
coin = "Number"
oil = { type = "Resource", label = "Oil", max = 4, default = 3 }
soot = { type = "Clock", label = "Soot", max = 4 }
xp = { type = "Xp", label = "Lessons", max = 3 }
sworn = { type = "Checkbox", label = "Oath", checkboxLabel = "Sworn" }
pole = { type = "Roll", label = "Pole", default = "d8+1" }
streetName = "Text"
wicks = { type = "Clock", label = "Wicks", max = 2, playbook = "The Trimmer" }

[character.attributesLeft]
look = "LongText"
debts = { type = "TextMany", label = "Debts", options = ["Guild", "Family"] }
shift = { type = "ListOne", label = "Shift", default = 1, options = ["Dusk", "Midnight", "Dawn"] }
guild = { type = "Track", label = "Guild", negative = { label = "Fines", steps = 2, max = 1 } }
vows = { type = "ListMany", label = "Vows", playbook = true }

[character.attributesLeft.troubles]
type = "ListMany"
label = "Troubles"
condition = true
options = ["Shaken (-2 to climb)", "Burnt (-1)|3", "Laden (4-5)", "[Text]"]

[character.moveTypes]
basic = "Basic Moves"
class = "Trade Moves"
master = "Masters’ Moves"

[npc.attributesTop]
grip = { type = "Resource", label = "Grip" }

[npc.attributesLeft]
wants = { type = "LongText", label = "Wants" }

[barge]
baseType = "npc"
"""


def move(name, id, kind="class", results=None, **system):
    results = {key: {"value": text} for key, text in (results or {}).items()}
    return {"_id": id, "name": name, "type": "move", "system": {"moveType": kind, "moveResults": results, **system}}


def choices(*ids):
    return [{"uuid": f"Compendium.lanterns.moves.Item.{id}"} for id in ids]


TRIMMER = {
    "_id": "p1",
    "name": "The Trimmer",
    "type": "playbook",
    "system": {
        "slug": "the-trimmer",
        "description": "<h1>The Trimmer</h1><p>You keep the flame low. Few notice.</p>",
        "stats": {"wit": {"value": 2}, "nrv": {"value": -1}},
        "statsDetail": "Add 1 to either",
        "attributes": {
            "vows": {"type": "ListMany", "choices": [{"options": {"0": {"label": "Never run"}}}]},
            "look": {"type": "LongText", "choices": [{"value": "<ul><li>singed</li><li>neat</li></ul>"}]},
        },
        "choiceSets": [
            {"title": "Core", "desc": "", "grantOn": 0, "choices": choices("m3")},
            {"title": "Tricks", "desc": "Choose one", "grantOn": 1, "choices": choices("m4", "m5", "gone")},
        ],
    },
}
ITEMS = [
    move(
        "Climb a Post",
        "m1",
        "basic",
        {"success": "<p>You are up.</p>", "critical": "<p>See @UUID[Item.x]{the whole ward}.</p>"},
        rollType="nrv",
        description="<p>When you <b>climb a post</b>, roll + Nerve.</p><script>alert(1)</script>",
    ),
    move("Improvise", "m2", "basic", rollType="ask", rollMod=1),
    move("Snip (once a night)", "m3", rollType="prompt"),
    move("Read the Smoke", "m4", rollType="formula", rollFormula="2d6+@stats.wit.value+1"),
    move("Scald", "m5", rollType="formula", rollFormula="1d4+2"),
    move("Snip", "m6", "master"),
    TRIMMER,
    {"_id": "n1", "name": "Snuff It", "type": "npcMove", "system": {}},
]


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, file in files.items():
            archive.writestr(path, file if isinstance(file, str | bytes) else json.dumps(file))
    return content.getvalue()


def module(items=ITEMS, config=CONFIG, **others):
    packs = {f"lanterns/src/packs/{number:03}.json": item for number, item in enumerate(items)}
    return zipped({"lanterns/sheet.toml": config, "lanterns/module.json": {"title": "Lanterns"}, **packs, **others})


def option(label, value=False, **more):
    return {"label": label, "value": value, **more}


ACTOR = {
    "name": "Tallow",
    "type": "character",
    "system": {
        "stats": {"nrv": {"value": 4, "toggle": True}, "wit": {"value": 1}},
        "playbook": {"name": "The Trimmer", "slug": "the-trimmer"},
        "attributes": {
            "oil": {"type": "Resource", "value": 5, "max": 6},
            "xp": {"type": "Xp", "value": 2},
            "wicks": {"type": "Clock", "value": 1, "playbook": "The Trimmer"},
            "look": {"type": "LongText", "value": "<p>Tall &amp; grey</p>"},
            "shift": {"type": "ListOne", "value": "0", "options": {"0": option("Dawn"), "1": option("Dusk")}},
            "troubles": {
                "type": "ListMany",
                "options": {
                    "0": option("Shaken (-2 to climb)"),
                    "1": option("Burnt (-1)", values={"0": {"value": True}, "1": {"value": True}, "2": {}}),
                    "2": option("Homesick", True),
                    "3": option("[Text]", True, userLabel="Lame (-1)"),
                },
            },
        },
    },
    "items": [ITEMS[0], ITEMS[3], move("Whistle", "x", results={"success": "They come."}, rollType="wit")],
}
NPC = {
    "name": "The Draught",
    "type": "npc",
    "system": {
        "attributes": {"grip": {"type": "Resource", "value": 3, "max": 5}, "wants": {"value": "<p>Darkness</p>"}},
        "details": {"biography": "<p>It came up the river.</p>"},
    },
    "items": [{"name": "Snuff It", "type": "npcMove", "system": {"description": "<p>A lamp dies.</p>"}}],
}
