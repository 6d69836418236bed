from dataclasses import dataclass

from campaigns.models import Member
from campaigns.services import accounts
from characters.models import Character
from tenplus.demo import long_haul, salt_flats

_PEOPLE = ("Mara", "Ana", "Ben", "Cy")


@dataclass(frozen=True)
class Seat:
    member: Member
    part: str

    def link(self, port: int | str) -> str:
        """Browsers keep cookies apart by host name, and take every name under localhost for this machine."""
        return f"http://{self.member.user.username}.localhost:{port}/demo/{self.member.pk}/"


def play() -> None:
    people = {name: accounts.add_user(username=name, password=None, trusted=True) for name in _PEOPLE}
    salt_flats.play(people)
    long_haul.play(people)


def seats() -> list[Seat]:
    parts = dict(Character.objects.values_list("player", "name"))
    members = Member.objects.filter(removed=False, user__trusted=True).select_related("campaign", "user")
    return [
        Seat(member, f"the {member.campaign.game.master}" if member.is_mc else parts.get(member.pk, "a player"))
        for member in members.order_by("campaign_id", "id")
    ]
