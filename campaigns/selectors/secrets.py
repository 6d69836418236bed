"""Private notes are read only through here, by selectors that have checked the viewer."""

from collections.abc import Iterable

from campaigns.models import SecretText


def secret_texts(ids: Iterable[str]) -> dict[str, str]:
    """Return the notes on each id, empty where there are none."""
    texts = dict.fromkeys(ids, "")
    return texts | dict(SecretText.objects.filter(pk__in=list(texts)).values_list("id", "text"))


def rendered_secrets(ids: Iterable[str]) -> dict[str, str]:
    return {notes.pk: notes.rendered for notes in SecretText.objects.filter(pk__in=list(ids))}
