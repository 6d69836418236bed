"""What the playbooks have to offer a character, new or in play."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.models import Member
from campaigns.selectors.campaigns import members
from characters.models import CastMember, Character, CustomMove
from characters.rules.creation.by_careers import ByCareers
from characters.rules.creation.by_playbook import ByPlaybook
from characters.rules.creation.newcomer import Newcomer
from characters.rules.creation.questions import Answers
from characters.selectors import sheets
from characters.selectors.rulebook import Rulebook
from common.errors import Conflict
from games.format.blocks import Block
from games.format.career import Origin
from games.format.effects import GainBlock
from games.format.move import Move
from games.format.playbook import Playbook
from games.rules import building


class MoveOffer(NamedTuple):
    move: Move
    # The sheet's own moves of the same name, whose place it would take.
    replaces: list[CustomMove]
    is_given: bool

    @property
    def stat_bonuses(self) -> dict[str, int]:
        return building.stat_bonuses(self.move)


class BlockOffer(NamedTuple):
    block: Block
    copies: int
    # What they have in the cast already that it would stand beside.
    alike: list[CastMember]


@dataclass(frozen=True)
class Offer:
    """What would bring a character up to date with their playbook."""

    playbook: Playbook
    # What to call it in a sentence.
    source: str
    moves: list[MoveOffer]
    gains: list[GainBlock]
    blocks: list[BlockOffer]


def newcomer(viewer: Member, answers: Answers) -> Newcomer:
    campaign, seats = viewer.campaign, members(viewer.campaign_id)
    book = Rulebook.read(campaign)
    moves = {move.key: move for move in book.all}
    if campaign.game.start:
        return ByCareers(campaign.game, moves, answers)
    in_play = [each for each in sheets.everyone(campaign, seats) if each.is_active]
    others = [each for each in seats if each != viewer and not each.removed]
    taken = {
        playbook.key: [
            *(f"taken: {each}" for each in in_play if each.playbook == playbook.key),
            *(f"{each} is making one" for each in others if each.making_playbook == playbook.name),
        ]
        for playbook in book.playbooks
    }
    return ByPlaybook(campaign.game, moves, answers, book.playbooks, taken)


def offer(character: Character) -> Offer:
    book = Rulebook.read(character.campaign, character)
    playbook = book.playbook(character.playbook)
    if character.built:
        raise Conflict(f"{character} is up to date already.")
    source = f"the {playbook.noun}’s playbook" if playbook else f"the game’s {book.game.words.moves}"
    if playbook is None and book.game.start:
        playbook = Playbook(key="careers", name=character.concept, moves=tuple(character.background.moves))
    if playbook is None:
        raise Conflict(f"{character} has none of the game’s playbooks. Give them one first.")
    own = [row for row in book.custom if row.character_id and not row.replaces]
    matches = [(row, building.named(str(row), book.all)) for row in own]
    offers = [
        MoveOffer(move, [row for row, match in matches if match == move], move.key in playbook.given)
        for move in book.all
        if move.key not in character.known
    ]
    known = [move for move in book.all if move.key in character.known]
    gains = building.missing_blocks(playbook, known, character.blocks.values())
    kinds = [each.block for each in gains]
    cast = CastMember.objects.filter(owner=character, block="", shown=True, removed=False).exclude(kind="npc")
    return Offer(
        playbook,
        source,
        sorted((each for each in offers if each.replaces or each.move.key in playbook.moves), key=_likeliest_first),
        gains,
        [
            BlockOffer(block, kinds.count(block.key), _alike(block, cast))
            for block in book.game.blocks
            if block.key in kinds
        ],
    )


def moves_to_learn(character: Character) -> list[tuple[str, list[Move]]]:
    """Those that they lack, under the name of each playbook, career or origin. Their own come first."""
    book = Rulebook.read(character.campaign, character)
    left = {move.key: move for move in book.all if move.group == "learned" and move.key not in character.known}
    lists: list[Playbook | Origin] = [*book.playbooks, *book.game.careers, *book.game.origins]
    lists.sort(key=lambda each: each.key != character.playbook and each not in character.background.parts)
    groups = [(each.name, [left.pop(key) for key in each.moves if key in left]) for each in lists]
    headings = dict.fromkeys(move.section for move in left.values())
    others = [(each or "Other moves", [move for move in left.values() if move.section == each]) for each in headings]
    return [(name, moves) for name, moves in [*groups, *others] if moves]


def _alike(block: Block, cast: Iterable[CastMember]) -> list[CastMember]:
    return [member for member in cast if any(piece.kind == member.kind for piece in block.cast)]


def _likeliest_first(each: MoveOffer) -> bool:
    return not (each.replaces or each.is_given)
