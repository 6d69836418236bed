"""The commands that a post can begin with. Whatever looks like one and is not is refused, and so never made public."""

import re
from dataclasses import dataclass, replace

from campaigns.rules.names import Match, Names
from common.errors import Invalid
from common.lengths import LINE_LENGTH
from common.words import is_blank, shortened, without_invisibles

# A backslash before a letter means nothing in Markdown, so it is a slip for a slash.
_COMMAND = re.compile(r"(?:[/／]|\\(?=[A-Za-z]))(\S*)\s*")
_LATE_COMMAND = re.compile(r"\n[ \t]*[/／\\](w|whisper|r|roll)\s", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“„«]([^\"“”»\n]+)[\"“”»]")
# The label begins at the first word that could not be part of a formula.
_LABEL = re.compile(r"\s+(?!d\s*[\d%]|[kp][hl]\d)(?=[^\W\d]|[\"“#])", re.IGNORECASE)
_HELP = "Use /roll 2d6+1, or /w and a name. To begin a post with a slash, type two."


@dataclass(frozen=True)
class Command:
    # What is said, or what the dice are for.
    text: str
    # None unless it names whom to whisper to.
    to: frozenset[str] | None = None
    formula: str | None = None


def is_command(text: str) -> bool:
    return _word(text) is not None or bool(_LATE_COMMAND.search(text))


def read(text: str, names: Names) -> Command:
    if late := _LATE_COMMAND.search(text):
        raise _refusal(f"/{late[1]} works only at the very start of a post.")
    return _read_whisper(text, names) if _word(text) in ("w", "whisper") else _read_rest(text)


def _word(text: str) -> str | None:
    found = _COMMAND.match(without_invisibles(text).lstrip())
    return found[1].casefold() if found else None


def _after_word(text: str) -> str:
    return "".join(_COMMAND.split(text, maxsplit=1)[2:])


def _read_rest(text: str) -> Command:
    word = _word(text)
    if word is None:
        return Command(text)
    if text.startswith("//"):
        return Command(text[1:])
    if word not in ("r", "roll"):
        raise _refusal(f"“/{shortened(word, 20)}” is not a command here. {_HELP}")
    formula, *label = _LABEL.split(" ".join(_after_word(text).split()), maxsplit=1)
    if len("".join(label)) > LINE_LENGTH:
        raise _refusal(f"Say what the dice are for in at most {LINE_LENGTH} characters.")
    return Command("".join(label), formula=formula)


def _read_whisper(text: str, names: Names) -> Command:
    rest = _after_word(text).lstrip("@＠")
    if not rest:
        raise _refusal("Say whom to whisper to: /w, a name, and then your words.")
    found = _addressee(rest, names)
    words = rest[len(found.name) :].lstrip(",:，：").strip()
    if is_blank(words):
        raise _refusal(f"Add what you want to whisper to {found.name}.")
    return replace(_read_rest(words), to=found.members)


def _addressee(text: str, names: Names) -> Match:
    if quoted := _QUOTED.match(text):
        typed, members = quoted[1], names.called(quoted[1])
        matches = [Match(quoted[0], members)] if members else []
    else:
        typed, matches = text.split()[0].rstrip(",:"), names.starting(text)
    if not matches:
        raise _refusal(f"Nobody at this table is called “{shortened(typed)}”.")
    longest = matches[-1]
    # “/w Ana Maria lied” may be about Ana Maria, and so must not be guessed to be for her.
    for shorter in matches[:-1]:
        if shorter.members != longest.members and names.is_whole(shorter.name):
            raise _refusal(f"That could be for {shorter.name} or for {longest.name}. Put the name in quotes.")
    if len(longest.members) > 1 and not names.is_role(quoted[1] if quoted else longest.name):
        raise _refusal(f"More than one person is called “{shortened(typed)}”. Choose from the list of readers.")
    return longest


def _refusal(message: str) -> Invalid:
    return Invalid("commands", f"{message} Nothing was sent.")
