"""What a stream's view has authorised."""

from dataclasses import dataclass, field

# Carries a subscription from the view to the ASGI wrapper, which removes it.
HANDOVER_HEADER = "tenplus-subscription"


@dataclass(frozen=True)
class Subscription:
    campaign: str
    member: str
    user: str
    # The last seq that they have.
    after: int
    # The stream ends when the API token, or the browser's session, does.
    token: str | None = None
    browser_session: str | None = None
    # Then `member` and `user` are both the spectator's id, and the stream ends when that is revoked.
    spectator: bool = False
    # The id of the MC who is viewing the table as `member`. Then `user` is the MC's.
    viewed_by: str | None = None
    html: bool = False
    # For a screen that the whole room can see: only what is public, whoever opened it.
    public: bool = False
    # A page's token, the digests of the regions that it holds, and the campaign's `star_changes` when it was drawn.
    page: str | None = None
    digests: list[str] = field(default_factory=list)
    star_changes: int | None = None
