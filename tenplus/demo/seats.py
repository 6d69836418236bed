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
# Each person's address, by their user's id.
_addresses: dict[str, str] = {}


@dataclass(frozen=True)
class Seat:
    member: Member
    part: str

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
        mark_read(member=member, seq=member.campaign.seq)


def seats() -> list[Seat]:
    parts = dict(Character.objects.values_list("player", "name"))
    members = Member.objects.filter(removed=False, user__trusted=True).select_related("campaign", "user")
    return [
        Seat(member, f"the {member.campaign.game.master}" if member.is_mc else parts.get(member.pk, "nobody yet"))
        for member in members.order_by("campaign_id", "id")
    ]
