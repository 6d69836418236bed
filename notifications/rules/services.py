"""The services that a hook may use. Apprise knows many more, some of which act on the server or read its files.

Whatever is not listed here is refused, and so is any query argument that is not. Read a plugin's source before adding
it: it must speak only HTTP, through `requests`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Service:
    name: str
    schemes: tuple[str, ...]
    arguments: tuple[str, ...] = ()
    # All that it ever connects to. With none, the address names its own host.
    hosts: tuple[str, ...] = ()
    # The longest message, in UTF-16 units, with room for what Apprise escapes.
    length: int = 1900
    # A chat's channel says what a message is about, so it needs no title.
    is_chat: bool = False
    # Whether it reads Markdown in what Apprise takes for plain text.
    reads_markdown: bool = False

    @property
    def key(self) -> str:
        return self.schemes[0]


SERVICES = (
    Service("Discord", ("discord",), ("thread", "botname"), ("discord.com",), is_chat=True, reads_markdown=True),
    Service("Slack", ("slack",), ("mode",), ("hooks.slack.com", "hooks.slack-gov.com", "slack.com"), is_chat=True),
    Service("Telegram", ("tgram", "telegram"), ("topic", "thread", "silent"), ("api.telegram.org",), is_chat=True),
    Service("Google Chat", ("gchat",), ("key", "token", "thread"), ("chat.googleapis.com",), is_chat=True),
    Service("Pushover", ("pover",), ("priority", "sound"), ("api.pushover.net",), length=1000),
    Service("Pushbullet", ("pbul",), (), ("api.pushbullet.com",)),
    Service("ntfy", ("ntfy", "ntfys"), ("priority", "tags", "token", "auth", "mode"), length=1300),
    Service("Gotify", ("gotify", "gotifys"), ("priority",)),
    Service("Matrix", ("matrix", "matrixs"), ("token", "msgtype"), is_chat=True),
    Service("Mattermost", ("mmost", "mmosts"), ("channel",), is_chat=True, reads_markdown=True),
    Service("Signal", ("signal", "signals"), is_chat=True),
    Service("JSON", ("json", "jsons"), ("+authorization",)),
    Service("Form", ("form", "forms"), ("+authorization",)),
    Service("XML", ("xml", "xmls"), ("+authorization",)),
)
BY_KEY = {service.key: service for service in SERVICES}
BY_SCHEME = {scheme: service for service in SERVICES for scheme in service.schemes}


def allowed(setting: str) -> list[Service]:
    """Under this value of TENPLUS_NOTIFY."""
    return [service for service in SERVICES if setting == "any" or (setting == "hosted" and service.hosts)]
