"""Every module. Pages draw them, and hooks run, in this order."""

from games.modules import conflict, growth, identity, means, ties

MODULES = {
    module.key: module
    for module in (
        identity.PLAYBOOKS,
        identity.CAREERS,
        conflict.HARM_CLOCK,
        conflict.INJURIES,
        conflict.BATTLES,
        conflict.BATTLE_MOVES,
        conflict.THREATS,
        growth.HIGHLIGHTS,
        growth.EXPERIENCE_TRACK,
        growth.TRIGGERS,
        growth.SKILLS,
        ties.HX,
        ties.SPECIALS,
        ties.LEVERAGE,
        ties.GETTING_INVOLVED,
        means.BARTER,
        means.WANTS,
        means.ASSETS,
        means.SHIPS,
        means.DATA_POINTS,
        ties.DEBT,
    )
}
