"""The MC's lists for any game, including one that was written or stored without them."""

from games import builtin
from games.format.desk import Desk, ThreatLists
from games.format.game import Game


def desk_of(game: Game) -> Desk:
    """A list that the game leaves out is that of the game it is based on, or else a general one.

    It has an entry for each of the game's kinds of threat, and names no other kind.
    """
    games = builtin.all_games()
    base = games[game.based_on].desk if game.based_on in games else Desk()
    desks = [game.desk, base, builtin.general_desk()]
    # A kind such as `warlord` can be borrowed by a game that is based on none.
    kinds = [each.threats for each in (*desks, *(other.desk for other in games.values()))]
    wanted = game.desk.first_session or base.first_session
    return Desk.model_construct(
        moves=next(each.moves for each in desks if each.moves),
        names=next(each.names for each in desks if each.names),
        threats={
            kind: next((each[kind] for each in kinds if kind in each), ThreatLists()) for kind in game.threat_kinds
        },
        first_session=tuple(each for each in wanted if set(each.kinds) <= set(game.threat_kinds)),
    )
