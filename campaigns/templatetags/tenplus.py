"""Built in to every template."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.direction import isolated
from campaigns.live.entries import render_entry
from campaigns.live.regions import SLOT
from campaigns.models import Event, Member
from common import words
from games.format.game import Game
from games.format.module import Slot
from games.format.tiers import Tier
from games.rules import dice

register = template.Library()

register.filter("formula", dice.formula)
register.filter("isolated", isolated)
register.filter("listed", words.listed)
register.filter("possessive", words.possessive)
register.filter("signed", words.signed)
register.filter("with_minus_signs", words.with_minus_signs)


@register.filter
def at(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key, "") if mapping else ""


@register.filter
def nth(items: Sequence[Any], position: int) -> Any:
    return items[position]


@register.filter
def one_per_line(items: Sequence[str]) -> str:
    return "\n".join(items)


@register.filter
def stat_names(keys: Sequence[str], game: Game) -> list[str]:
    return [game.stat_name(key) for key in keys]


@register.filter
def up_to(count: int) -> range:
    return range(1, count + 1)


@register.filter
def tier_name(key: str, game: Game) -> str:
    return game.tier(key).label


@register.filter
def as_tier(key: str | None, game: Game) -> Tier | None:
    return game.tier(key) if key else None


@register.simple_tag
def log_entry(viewer: Member, entry: Event) -> SafeString:
    return mark_safe(render_entry(viewer, entry))


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str, *arguments: object) -> SafeString:
    """Leave a slot for a region, which is drawn apart so that it can change apart."""
    context["inner_regions"].append((name, *(str(each or "") for each in arguments)))
    return mark_safe(SLOT)


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: Slot, default: str = "") -> SafeString:
    """Draw what the game's modules put here, or else the template `default`."""
    assert context.template
    paths = [f"modules/{module.key}/{name}.html" for module in context["game"].active_modules if name in module.slots]
    parts = (context.template.engine.get_template(path) for path in paths or filter(None, [default]))
    return mark_safe("\n".join(part.render(context).strip() for part in parts))
