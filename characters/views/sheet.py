"""The drawers that a sheet opens."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.selectors.campaigns import members
from campaigns.views.base import View, page, show
from characters.models import Character, Counter, DataPoint, Debility, Gear, Hold, Injury, Item
from characters.rules.ships import Section
from characters.selectors import debts, rulebook, sheets, ships
from characters.selectors.access import Owner, any_character, controls, own_cast, own_character, own_hold, own_item
from characters.selectors.repertoire import repertoire
from common.errors import NotFound
from games.rules.rolling import bearing_on_effects
from games.rules.standing import Situation, conditional

# By the plural that names each in its routes.
ITEMS: dict[str, type[Item]] = {
    "counters": Counter,
    "data-points": DataPoint,
    "debilities": Debility,
    "gear": Gear,
    "injuries": Injury,
}


@page(own_character)
def details(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    playbooks = rulebook.playbooks(viewer.campaign)
    return show(
        request,
        viewer,
        "characters/drawers/details.html",
        character=character,
        playbooks=playbooks,
        members=members(viewer.campaign_id),
    )


@page(own_character)
def harm_or_heal(request: HttpRequest, viewer: Member, character: Character, verb: str) -> HttpResponse:
    others = sheets.in_play(viewer, but=character)
    return show(
        request,
        viewer,
        f"characters/drawers/{verb}.html",
        character=character,
        others=others,
        conditions=repertoire(character).armor_conditions,
    )


@page(own_hold)
def spend_hold(request: HttpRequest, viewer: Member, hold: Hold) -> HttpResponse:
    holder = hold.character
    holder.campaign = viewer.campaign
    is_theirs = controls(viewer, holder)
    options = hold.options if is_theirs else hold.payments
    effects = (effect for option in options for effect in option.effects)
    conditions = conditional(bearing_on_effects(effects, repertoire(holder).standing, Situation(hold.move)))
    context = {"hold": hold, "options": options, "conditions": conditions, "is_theirs": is_theirs}
    return show(request, viewer, "characters/drawers/hold.html", **context)


@page(any_character)
def debt(request: HttpRequest, viewer: Member, character: Character, faction_id: str) -> HttpResponse:
    faction = next((each for each in debts.factions(viewer) if each.pk == faction_id), None)
    if faction is None:
        raise NotFound
    account = debts.account(viewer, character, faction, whole_history="all" in request.GET)
    may_deal = controls(viewer, character) and character.is_active
    return show(
        request,
        viewer,
        "characters/drawers/debt.html",
        account=account,
        may_deal=may_deal,
        conditions=debts.debt_conditions(character),
    )


def _sections(viewer: Member, item: Item) -> list[Section]:
    """Those that a breakage could be in."""
    machine = item.machine if isinstance(item, Injury) else None
    return ships.sections(viewer) if machine and machine.kind == "ship" and machine.crew else []


def new_item(plural: str, *, on_machine: bool = False) -> View:
    def view(request: HttpRequest, viewer: Member, owner: Owner) -> HttpResponse:
        item = ITEMS[plural](campaign=viewer.campaign, **{"machine" if on_machine else "character": owner})
        route = f"api:{'npc' if on_machine else 'character'}-{plural}"
        return show(
            request,
            viewer,
            f"characters/items/{plural}.html",
            item=item,
            owner=owner,
            add_route=route,
            sections=_sections(viewer, item),
        )

    return page(own_cast)(view) if on_machine else page(own_character)(view)


def edit_item(plural: str) -> View:
    @page(own_item(ITEMS[plural]))
    def view(request: HttpRequest, viewer: Member, item: Item) -> HttpResponse:
        return show(
            request,
            viewer,
            f"characters/items/{plural}.html",
            item=item,
            route=f"api:{plural}",
            sections=_sections(viewer, item),
        )

    return view
