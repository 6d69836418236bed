import socket
from dataclasses import dataclass

from campaigns.models import Member, User
from campaigns.services import accounts
from characters.models import Character
from notifications.services.reading import mark_read
from tenplus import network
from tenplus.demo import long_haul, salt_flats

# Dee is left to make a character.
_PEOPLE = ("Mara", "Ana", "Ben", "Cy", "Dee")
_HINTS = {salt_flats.NAME: salt_flats.HINTS, long_haul.NAME: long_haul.HINTS}
# Each person's address, by their user's id.
_addresses: dict[str, str] = {}


@dataclass(frozen=True)
class Seat:
    member: Member
    character: Character | None

    @property
    def part(self) -> str:
        if self.member.is_mc:
            return f"the {self.member.campaign.game.master}"
        return self.character.name if self.character else "nobody yet"

    @property
    def hint(self) -> str:
        return _HINTS.get(self.member.campaign.name, {}).get(self.member.name, "")

    @property
    def link(self) -> str:
        return f"{_addresses[self.member.user_id]}/demo/{self.member.pk}/"


def listen() -> list[socket.socket]:
    """Open a port for each person."""
    listeners = {user.pk: network.listen("127.0.0.1", 0) for user in User.objects.filter(trusted=True)}
    _addresses.update({user: network.url(*listener.getsockname()) for user, listener in listeners.items()})
    return list(listeners.values())


def play() -> None:
    people = {name: accounts.add_user(username=name, password=None, trusted=True) for name in _PEOPLE}
    salt_flats.play(people)
    long_haul.play(people)
    # They were all there, so each table opens at its latest entry.
    for member in Member.objects.filter(user__in=people.values()).select_related("campaign"):
        # Salt Flats' long summary would push its fight down the page.
        mark_read(member=member, seq=member.campaign.seq, summary=int(member.campaign.name == salt_flats.NAME))


def seats() -> list[Seat]:
    played = {character.player_id: character for character in Character.objects.all()}
    members = Member.objects.filter(removed=False, user__trusted=True).select_related("campaign", "user")
    return [Seat(member, played.get(member.pk)) for member in members.order_by("campaign_id", "id")]
