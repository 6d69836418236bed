"""The words and inputs of a kind of prompt."""

from collections.abc import Iterable
from typing import Literal

from games.format.base import Data, Option


class Input(Data):
    """An extra typed input of a prompt, answered in `values`."""

    key: str
    label: str
    type: Literal["number", "choice", "text"]
    default: int | str
    min: int | None = None
    max: int | None = None
    choices: tuple[str, ...] = ()
    # The one option that it matters to, if it doesn't to all.
    option: str = ""


class Wording(Data):
    """The words and the shape of one kind of prompt. Names in braces are filled in when it is raised."""

    text: str
    options: tuple[Option, ...] = ()
    min: int = 1
    max: int = 1
    fields: tuple[Input, ...] = ()
    # Labels the answer's text box; without it there is none.
    text_label: str = ""
    # Starts the log's sentence. The chosen options' own sentences and the typed text follow.
    says: str = ""
    # Without one, it can't be dismissed.
    dismiss_label: str = "Dismiss"
    # What the whole table is told when it is dismissed.
    dismissed: str = ""
    # Without that, the log says that this was let pass: "{character}’s harm roll".
    topic: str = ""
    rolls: bool = False
    # An urgent prompt comes first on the page, and routine ones fold into one line.
    priority: Literal["urgent", "normal", "routine"] = "normal"
    # It is one of the things that begin a session, whose list is not folded.
    moment: Literal["", "session-start"] = ""
    # The part of a session's recap that its answers go in.
    recap: Literal["", "advancement", "harm", "promises", "questions"] = ""
    # The options whose answers don't belong there.
    recap_omits: tuple[str, ...] = ()

    def recap_of(self, choices: Iterable[str]) -> str:
        return self.recap if set(self.recap_omits).isdisjoint(choices) else ""
