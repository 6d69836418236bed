"""Characters that their playbook has built."""

from games.builtin import all_games
from tests.support.table import AW


def build(player, playbook, *moves, name=None, **fields):
    """One with the playbook's first stat line, and no moves but the given ones and these, which can be anyone's.

    The MC makes them, since that is seldom a legal choice, and hands them to `player`, who may be the MC.
    """
    game = all_games()[AW]
    book, mc = game.playbook(playbook), player.mc
    fields = {"stats": dict(zip(game.stat_keys, book.stat_lines[0], strict=True)), **fields}
    character = mc.create(name or book.name, playbook=playbook, moves=moves, override=True, **fields)
    mc.post(f"{character.path}hand-over/", member=player.member)
    character.player = player
    for prompt in mc.get("./prompts/"):
        if prompt["kind"].startswith(("highlight", "hx-")) and character.name in prompt["text"]:
            mc.dismiss(prompt)
    return character
