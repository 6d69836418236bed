"""The form for a playbook that the table adds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.views.base import page, show
from characters.models import Playbook
from characters.rules import sheet
from characters.rules.house.design import Design, Question
from characters.selectors.chapters import chapters
from characters.selectors.rulebook import Rulebook, playbook_as_mc
from characters.views.move_form.controls import BLANK, Control, Row, number, one, several, text, tick
from common.words import signed
from games.format.game import Game
from games.format.move import Move


@page(campaign_as_mc)
def new_playbook(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    campaign.game.require("playbooks")
    origin = campaign.game.playbook(request.GET.get("copy", ""))
    design = Design.of(origin) if origin else Design(picks=2)
    return _form(request, viewer, None, design, origin.stat_lines if origin else ())


@page(playbook_as_mc)
def edit_playbook(request: HttpRequest, viewer: Member, row: Playbook) -> HttpResponse:
    return _form(request, viewer, row, row.design, row.stat_lines)


def _form(
    request: HttpRequest, viewer: Member, row: Playbook | None, design: Design, stat_lines: Sequence[Sequence[int]]
) -> HttpResponse:
    game, book = viewer.campaign.game, Rulebook.read(viewer.campaign)
    learned = {move.key: move for move in book.with_hidden if move.group == "learned"}
    own = [learned.pop(key) for key in (book.added(row).moves if row else design.moves) if key in learned]
    others = [
        (chapter.title, [learned.pop(each.move.key) for each in chapter.rulings if each.move.key in learned])
        for chapter in chapters(book, with_hidden=False)
    ]
    return show(
        request,
        viewer,
        "rulebook/playbook_drawer.html",
        row=row,
        origin=game.playbook(design.based_on),
        written={each.pk for each in book.custom if row and each.playbook == row.pk},
        **playbook_fields(game, design, stat_lines, book.all, own, others),
    )


def playbook_fields(
    game: Game,
    design: Design,
    stat_lines: Sequence[Sequence[int]],
    moves: Iterable[Move],
    own: Sequence[Move],
    others: Iterable[tuple[str, Sequence[Move]]],
) -> dict[str, Any]:
    """For `rulebook/playbook_fields.html`. `others` are the moves that it could be given, by heading."""
    specials = {"": "none"} | {move.key: move.name for move in moves if move.group == "special"}
    blocks = {block.key: block.name for block in game.blocks if not block.under}
    questions = [_question(f"hx_questions.{place}", each) for place, each in enumerate(design.hx_questions)]
    return {
        "design": design,
        "stat_lines": [" ".join(map(signed, line)) for line in stat_lines],
        "own": own,
        "others": [(title, listed) for title, listed in others if listed],
        "blocks": replace(several("blocks", "A new character has", blocks), value=design.blocks),
        "special": replace(one("special", "Its special", specials), value=design.special),
        "questions": Control("rows", "hx_questions", "", {"question": ""}, hint="Add a question", value=questions),
        "blank_question": _question(BLANK, Question(text="")),
        "rest": replace(number("hx_rest", "Hx with everyone else", sheet.HX), value=design.hx_rest),
    }


def _question(name: str, question: Question) -> Row:
    controls = [
        text("text", "It asks"),
        number("value", "Hx with them", sheet.HX),
        tick("several", "Several can answer"),
    ]
    filled = [replace(each, name=f"{name}.{each.name}", value=getattr(question, each.name)) for each in controls]
    return Row("Question", "", filled, [], False, {})
