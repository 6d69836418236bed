import pytest

from campaigns.rules import commands
from campaigns.rules.commands import Command
from campaigns.rules.names import Names
from common.errors import Invalid

PEOPLE = ["Ana", "Ana Maria", "Ben", "Mother Superior", "Zoë", "小明", "דנה", "राम", "🔥", "Big Jim", "Big Sue", "MC"]
NAMES = Names([*((each, each) for each in PEOPLE), ("Vik’s Dog", "Ben")], {"MC": ["Mara", "Noor"]})


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("@ana maria, and @ANA.", ["Ana Maria", "Ana"]),
        ("(@zoe’s) @Viks dog", ["Zoë", "Ben"]),
        ("你好＠小明快跑 @דנה @🔥", ["小明", "דנה", "🔥"]),
        ("@Mother! @राम", ["Mother Superior", "राम"]),
        ("@Anatole @रामू ben@Ben.test @ Ben //a.test/@Ben @", []),
    ],
)
def test_mentions(text, named):
    assert [member for match in NAMES.mentioned(text) for member in match.members] == named


def test_everyone_can_be_named_but_not_whispered_to():
    [match] = NAMES.mentioned("@Everyone, what do you do? @everyones")
    assert match == ("Everyone", {*PEOPLE, "Mara", "Noor"})
    with pytest.raises(Invalid, match="Nobody at this table"):
        commands.read("/w everyone suspects Ben", NAMES)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Either/or, /w or not", Command("Either/or, /w or not")),
        ("//shrug", Command("/shrug")),
        ("/w ben Run\n\nNow", Command("Run\n\nNow", {"Ben"})),
        ("\u200f/W @Mother Superior: Run", Command("Run", {"Mother Superior"})),
        ("\\w Ben, Ana lied", Command("Ana lied", {"Ben"})),
        ("／whisper “Ana Maria” Run", Command("Run", {"Ana Maria"})),
        ("/w Ana: Maria lied", Command("Maria lied", {"Ana"})),
        ("/w mc Psst", Command("Psst", {"Mara", "Noor"})),
        ("/roll 2D6 + 1 for the door", Command("for the door", formula="2D6 + 1")),
        ("/r 2d6 + d4 damage", Command("damage", formula="2d6 + d4")),
        ("/w Ben /roll d20", Command("", {"Ben"}, "d20")),
    ],
)
def test_commands(text, command):
    assert commands.read(text, NAMES) == command


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("/wisper Ben Run", "“/wisper” is not a command"),
        ("/wBen Run", "not a command"),
        ("/ w Ben Run", "not a command"),
        ("\u200b /me waves", "not a command"),
        ("Hello\n/w Ben Run", "only at the very start"),
        ("/roll d6 door\n/w Ben Run", "only at the very start"),
        ("/w", "Say whom"),
        ("/w Ben", "Add what"),
        ("/w Benny Run", "Nobody at this table is called “Benny”"),
        ("/w Big Run", "More than one person"),
        ("/w Ana Maria lied", "for Ana or for Ana Maria"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(Invalid, match=reason):
        commands.read(text, NAMES)


def test_commands_are_read_only_when_asked_for(ana, ben):
    for text in ("/w Ben Run", "/roll 2d6", "//shrug"):
        entry = ana.post("./notes/", text=text)
        assert (entry["kind"], entry["visibility"], entry["text"]) == ("note", "table", text)
    assert "not a command" in ana.is_refused(400, "./notes/", text="/wisper Ben Run", commands=True)
    entry = ana.post("./notes/", text="/w bish Run", commands=True, visibility="table")
    assert (entry["text"], entry["visibility"], entry["data"]["to"]) == ("Run", "whisper", [ben.member])
    entry = ana.post("./notes/", text="/roll 2d1 Sneaking", commands=True, visibility="mc")
    assert (entry["text"], entry["visibility"]) == ("Ana rolls 2d1 and gets 2: “Sneaking”.", "mc")
