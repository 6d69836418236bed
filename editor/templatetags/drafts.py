from django import template

from campaigns.models import User
from editor.models import GameDraft
from editor.rules.fields import TYPES
from editor.rules.tiers import result_in
from editor.selectors import drafts_of
from games.format.fields import Field

register = template.Library()
register.filter(result_in)


@register.filter
def drafts(user: User) -> list[GameDraft]:
    return list(drafts_of(user))


@register.filter
def type_in_words(field: Field) -> str:
    return TYPES[field.type]
