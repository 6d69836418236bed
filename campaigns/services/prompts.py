"""The one way to ask. Each app registers what its kinds of prompt do when answered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from campaigns.models import Event, Member, Prompt, PromptState
from campaigns.rules.answer import check_choices, check_values
from campaigns.selectors.access import require_mc
from campaigns.selectors.prompts import open_of_kinds, require_addressee
from campaigns.services.action import Action, act
from campaigns.services.watching import changes_to
from common.errors import Code, Conflict, Invalid
from common.words import ending, filled, sentences
from games.format.base import Option
from games.format.prompt import Input


@dataclass(frozen=True)
class Answer:
    """A legal answer, as a handler receives it."""

    action: Action
    prompt: Prompt
    chosen: list[Option]
    text: str
    values: dict[str, Any]
    dice: list[int] | None
    # The keys of the values that were sent. The others have their defaults.
    stated: frozenset[str]

    @property
    def context(self) -> dict[str, Any]:
        return dict(self.prompt.context)

    @property
    def choices(self) -> list[str]:
        return [option.key for option in self.chosen]

    @property
    def choice(self) -> str:
        return self.chosen[0].key

    def log(self, kind: str = "answer", *, secret: bool = False, also: str = "", **data: Any) -> Event:
        """Log the answer in the prompt's own words."""
        said = sentences(self.prompt.says, *(option.says or _as_sentence(option.label) for option in self.chosen))
        if self.text:
            said = said.removesuffix(".") + ending(self.text) if said.endswith(".") else f"{said} “{self.text}”"
        given = {"choices": self.choices, "text": self.text, "values": self.values}
        return self.action.log(
            kind,
            sentences(said, also),
            about=_subjects(self.prompt),
            data={"prompt": self.prompt.pk, "prompt_kind": self.prompt.kind, **given, **data},
            secret=secret,
        )


@dataclass(frozen=True)
class Offer:
    """What a prompt offers. The wording's own options, or `only` some of them, follow those given here."""

    options: Sequence[Option] = ()
    only: Sequence[str] | None = None
    # Details for its wording, on top of those that it was raised with.
    context: Mapping[str, Any] = field(default_factory=dict)
    # Its options can all be taken, so the kind's `why_not` needn't be asked about each.
    is_vetted: bool = False


@dataclass(frozen=True)
class Kind:
    # Applies the answer. Unless it writes an entry of its own, the answer is logged after it.
    answered: Callable[[Answer], object] | None = None
    dismissed: Callable[[Action, Prompt], None] | None = None
    # The reason that an option can't be taken as things now stand, or nothing if it can. Such an option isn't offered.
    why_not: Callable[[Action, Prompt, str], str] | None = None
    # What it offers as things now stand.
    offer: Callable[[Action, Prompt], Offer] | None = None
    # Whether its cause has gone.
    is_moot: Callable[[Action, Prompt], bool] | None = None
    # What `offer` and `is_moot` read, as `changes_to` takes it. They are asked again whenever any of it changes.
    watches: tuple[str, ...] = ()
    # Its answer belongs to the session that raised it, even once the next has begun.
    closes_session: bool = False
    # It means nothing once the session has ended.
    lapses: bool = False


# A kind that is not registered only has its answer logged.
kinds: dict[str, Kind] = {}


def kind_of(prompt: Prompt) -> Kind:
    return kinds.get(prompt.context.get("handled_as", prompt.kind), Kind())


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
    handled_as: str = "",
    least: int | None = None,
) -> Prompt:
    """Put a prompt to the player of the character `of`, or to the MC.

    The game's wording is filled in from `context`. A kind with its own `offer` needs neither `options` nor `only`.
    `handled_as` names the registered kind that takes its answer, where that is not its own.
    """
    wording = action.game.prompts[kind]
    prompt = Prompt(
        campaign=action.campaign,
        kind=kind,
        character=of,
        seq=action.next_seq,
        session_id=action.session_id,
        min=(count or wording.min) if least is None else least,
        max=count or wording.max,
        fields=[
            {**each.model_dump(mode="json"), "default": (defaults or {}).get(each.key, each.default)}
            for each in (*fields, *wording.fields)
        ],
        context={name: value for name, value in context.items() if name not in ("asked_for", "handled_as")},
    )
    if handled_as:
        prompt.context["handled_as"] = handled_as
    offer = kind_of(prompt).offer
    _fill_in_words(action, prompt, offer(action, prompt) if offer else Offer(options, only))
    action.store(prompt)
    # Taking this change back withdraws the prompt, so that a late answer can be told why it fails.
    action.record(prompt, "state", PromptState.WITHDRAWN, PromptState.OPEN)
    return prompt


def _fill_in_words(action: Action, prompt: Prompt, offer: Offer) -> None:
    wording, why_not = prompt.wording, None if offer.is_vetted else kind_of(prompt).why_not
    # `min` and `max` are cut to the options that there are now, so the number asked for is kept apart.
    least, most = prompt.context.setdefault("asked_for", [prompt.min, prompt.max])
    names = {**prompt.context, **offer.context, "master": action.game.master, "count": most}
    # A context is handed on from one prompt to the next, so a move's own labels say which kind they are for.
    labels = prompt.context.get("labels", {}).get(prompt.kind, {})
    options = [*offer.options] + [
        option.model_copy(
            update={"label": filled(labels.get(option.key, option.label), names), "says": filled(option.says, names)}
        )
        for option in wording.options
        if offer.only is None or option.key in offer.only
    ]
    prompt.options = [each.model_dump() for each in options if not (why_not and why_not(action, prompt, each.key))]
    prompt.text, prompt.says = filled(wording.text, names).strip(), filled(wording.says, names)
    prompt.min, prompt.max = min(least, len(prompt.options)), min(most, len(prompt.options))


def keep_current(action: Action) -> None:
    """Withdraw the prompts whose cause the action took away, and reword those whose offer it has changed.

    A prompt's words follow from the state of play, so they are not recorded: after an undo they are worked out again.
    """
    reword(action, _affected(action))
    action.add_to_last_entry()


def reword(action: Action, prompts: Sequence[Prompt]) -> None:
    for prompt in prompts:
        kind = kind_of(prompt)
        if kind.is_moot and kind.is_moot(action, prompt):
            withdraw(action, [prompt])
        elif kind.offer:
            before = prompt.text, prompt.options
            _fill_in_words(action, prompt, kind.offer(action, prompt))
            if (prompt.text, prompt.options) != before:
                prompt.save(update_fields=["text", "says", "options", "min", "max", "context"])


def watched() -> set[str]:
    """All that can change an open prompt's words without a recorded change to the prompt."""
    return {name for kind in kinds.values() if kind.offer for name in kind.watches}


def _affected(action: Action) -> list[Prompt]:
    """The open prompts that watch something that the action changed, and those that it opened again."""
    watching = {name: kind.watches for name, kind in kinds.items() if kind.watches and name in action.game.prompts}
    stale = [name for name, watches in watching.items() if changes_to(action, *watches)]
    touched = (action.find(Prompt, change.row) for change in changes_to(action, "campaigns.prompt"))
    reopened = [
        each for each in touched if each and each.state == PromptState.OPEN and each.seq < action.entries[0].seq
    ]
    return list(dict.fromkeys([*(waiting(action, *stale) if stale else ()), *reopened]))


def waiting(action: Action, *of_kinds: str, **context: Any) -> list[Prompt]:
    """The open prompts, of these kinds if any are named, whose context has these values."""
    return action.adopt(open_of_kinds(action.campaign.pk, of_kinds, **context))


def named(action: Action, prompt_id: str, *of_kinds: str, **context: Any) -> Prompt:
    """The prompt that an action says it answers, in its field `prompt`. It must be one that `waiting` would give."""
    prompt = action.get(Prompt, prompt_id, field="prompt")
    if prompt.kind not in of_kinds or not context.items() <= prompt.context.items():
        raise Invalid("prompt", "That prompt is about something else.")
    _require_open(prompt)
    return prompt


def close(action: Action, prompt: Prompt, state: PromptState) -> None:
    action.build_on(prompt.seq)
    action.set(prompt, "state", state)


def settle(action: Action, prompt: Prompt) -> None:
    """Close a prompt that the action answers, by whichever route it came."""
    close(action, prompt, PromptState.ANSWERED)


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
        values = values or {}
        given = Answer(action, prompt, chosen, text, check_values(values, prompt.inputs), dice, frozenset(values))
        settle(action, prompt)
        with action.in_secret(prompt.secret_of):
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
        with action.in_secret(prompt.secret_of):
            if kind.dismissed:
                kind.dismissed(action, prompt)
            told = filled(prompt.wording.dismissed, prompt.context)
            action.log(
                "dismissal",
                told or f"{action.actor} lets this pass: {filled(prompt.wording.topic, prompt.context)}.",
                about=_subjects(prompt),
                data={"prompt": prompt.pk, "prompt_kind": prompt.kind},
                # The MC's own prompts can hold what the players haven't been shown.
                secret=prompt.character is None and not told,
            )
    return prompt


def _require_open(prompt: Prompt) -> None:
    if prompt.state != PromptState.OPEN:
        raise Conflict(f"That prompt has already been {prompt.state}.", code=Code.PROMPT_CLOSED)


def _take_up(action: Action, prompt: Prompt) -> Kind:
    _require_open(prompt)
    kind = kind_of(prompt)
    if kind.closes_session or action.campaign.session_id is None:
        action.filed_under = prompt.session_id
    return kind


def _subjects(prompt: Prompt) -> list[str | None]:
    return [prompt.character, *(prompt.context.get(key) for key in ("character_id", "target_id", "topic_id"))]


def _as_sentence(label: str) -> str:
    return label if label.endswith((".", "?", "!")) else f"{label}."
