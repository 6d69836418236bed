"""The one way to ask. Each app registers what its kinds of prompt do when answered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.errors import Code, Conflict, Invalid
from campaigns.models import Event, Member, Prompt, PromptState
from campaigns.rules.answer import check_choices, check_values
from campaigns.rules.game import Input
from campaigns.rules.move import Option
from campaigns.rules.words import ending, sentences
from campaigns.selectors.access import require_mc
from campaigns.selectors.prompts import open_of_kinds, open_prompts, require_addressee
from campaigns.services.action import Action, act


@dataclass(frozen=True)
class Answer:
    """A legal answer, as a handler receives it."""

    action: Action
    prompt: Prompt
    chosen: list[Option]
    text: str
    values: dict[str, Any]
    dice: list[int] | None

    @property
    def context(self) -> dict[str, Any]:
        return dict(self.prompt.context)

    @property
    def choices(self) -> list[str]:
        return [option.key for option in self.chosen]

    @property
    def choice(self) -> str:
        return self.chosen[0].key

    def log(self, kind: str = "answer", *, secret: bool = False, **data: Any) -> Event:
        """Log the answer in the prompt's own words."""
        said = sentences(self.prompt.says, *(option.says or _stopped(option.label) for option in self.chosen))
        if self.text:
            said = said.removesuffix(".") + ending(self.text) if said.endswith(".") else f"{said} “{self.text}”"
        given = {"choices": self.choices, "text": self.text, "values": self.values}
        return self.action.log(
            kind,
            said,
            about=_subjects(self.prompt),
            data={"prompt": self.prompt.pk, "prompt_kind": self.prompt.kind, **given, **data},
            secret=secret,
        )


@dataclass(frozen=True)
class Kind:
    # Applies the answer. Unless it writes an entry of its own, the answer is logged after it.
    answered: Callable[[Answer], object] | None = None
    dismissed: Callable[[Action, Prompt], None] | None = None
    # The reason that an option can't be taken as things now stand, or nothing if it can.
    why_not: Callable[[Action, Prompt, str], str] | None = None
    # Its answer belongs to the session that raised it, even once the next has begun.
    closes_session: bool = False
    # It means nothing once the session has ended.
    lapses: bool = False


# A kind that is not registered only has its answer logged.
kinds: dict[str, Kind] = {}


def kind_of(prompt: Prompt) -> Kind:
    return kinds.get(prompt.kind, Kind())


def ask(
    action: Action,
    kind: str,
    *,
    of: str | None,
    context: Mapping[str, Any],
    options: Sequence[Option] = (),
    only: Sequence[str] | None = None,
    count: int | None = None,
    defaults: Mapping[str, int | str] | None = None,
    fields: Sequence[Input] = (),
) -> Prompt:
    """Put a prompt to the player of the character `of`, or to the MC.

    The game's wording is filled in from `context`. Its options, or `only` some of them, follow any given here.
    """
    wording = action.game.prompts[kind]
    names = {**context, "master": action.game.master, "count": count or wording.max}
    offered = [*options] + [
        option.model_copy(update={"label": option.label.format_map(names), "says": option.says.format_map(names)})
        for option in wording.options
        if only is None or option.key in only
    ]
    prompt = action.store(
        Prompt(
            kind=kind,
            character=of,
            seq=action.next_seq,
            session_id=action.session_id,
            text=wording.text.format_map(names).strip(),
            says=wording.says.format_map(names),
            options=[option.model_dump() for option in offered],
            min=min(count or wording.min, len(offered)),
            max=min(count or wording.max, len(offered)),
            fields=[
                {**field.model_dump(mode="json"), "default": (defaults or {}).get(field.key, field.default)}
                for field in (*fields, *wording.fields)
            ],
            context=dict(context),
        )
    )
    # Taking this change back withdraws the prompt, so that a late answer can be told why it fails.
    action.record(prompt, "state", PromptState.WITHDRAWN, PromptState.OPEN)
    return prompt


def waiting(action: Action, *of_kinds: str, **context: Any) -> list[Prompt]:
    """The open prompts, of these kinds if any are named, whose context has these values."""
    found = open_of_kinds(action.campaign.pk, of_kinds) if of_kinds else open_prompts(action.campaign.pk)
    return action.adopt(prompt for prompt in found if context.items() <= prompt.context.items())


def close(action: Action, prompt: Prompt, state: PromptState) -> None:
    action.build_on(prompt.seq)
    action.set(prompt, "state", state)


def withdraw(action: Action, prompts: Sequence[Prompt]) -> None:
    for prompt in prompts:
        close(action, prompt, PromptState.WITHDRAWN)


def answer(
    *,
    actor: Member,
    prompt: Prompt,
    choices: Sequence[str] = (),
    text: str = "",
    values: Mapping[str, Any] | None = None,
    dice: list[int] | None = None,
) -> Prompt:
    with act(actor) as action:
        prompt = action.fresh(prompt)
        require_addressee(action.actor, prompt)
        kind = _take_up(action, prompt)
        for choice in choices:
            if kind.why_not and (reason := kind.why_not(action, prompt, choice)):
                raise Invalid("choices", reason)
        chosen = check_choices(choices, prompt.offered, prompt.min, prompt.max, text)
        given = Answer(action, prompt, chosen, text, check_values(values or {}, prompt.inputs), dice)
        close(action, prompt, PromptState.ANSWERED)
        if kind.answered:
            kind.answered(given)
        if action.has_unlogged_changes:
            given.log()
    return prompt


def dismiss(*, actor: Member, prompt: Prompt) -> Prompt:
    with act(actor) as action:
        require_mc(action.actor)
        prompt = action.fresh(prompt)
        kind = _take_up(action, prompt)
        if not prompt.wording.dismiss_label:
            raise Conflict("That prompt has to be answered. You can answer it for them.")
        close(action, prompt, PromptState.DISMISSED)
        if kind.dismissed:
            kind.dismissed(action, prompt)
        told = prompt.wording.dismissed.format_map(prompt.context)
        action.log(
            "dismissal",
            told or f"{action.actor} lets this pass: {prompt.text}",
            about=_subjects(prompt),
            data={"prompt": prompt.pk, "prompt_kind": prompt.kind},
            # The MC's own prompts can hold what the players haven't been shown.
            secret=prompt.character is None and not told,
        )
    return prompt


def _take_up(action: Action, prompt: Prompt) -> Kind:
    if prompt.state != PromptState.OPEN:
        raise Conflict(f"That prompt has already been {prompt.state}.", code=Code.PROMPT_CLOSED)
    kind = kind_of(prompt)
    if kind.closes_session or action.campaign.session_id is None:
        action.filed_under = prompt.session_id
    return kind


def _subjects(prompt: Prompt) -> list[str | None]:
    return [prompt.character, *(prompt.context.get(key) for key in ("character_id", "target_id", "topic_id"))]


def _stopped(label: str) -> str:
    return label if label.endswith((".", "?", "!")) else f"{label}."
