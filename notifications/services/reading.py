from django.db.models.functions import Greatest

from campaigns.models import Member
from campaigns.selectors import log
from campaigns.services.action import writing
from notifications.selectors.unread import last_ended


def mark_read(*, member: Member, seq: int = 0, summary: int = 0) -> Member:
    """Neither marker goes back, or past what there is. No region shows them, so nobody's page is told."""
    if summary:
        summary = min(summary, max((session.number for session in last_ended(member.campaign)), default=0))
    if seq > member.read_seq:
        # To an entry that they may see, or the answer would say whether a secret one has come since.
        seq = log.visible(member).filter(seq__lte=seq).values_list("seq", flat=True).last() or 0
    if seq > member.read_seq or summary > member.read_summary:
        with writing():
            seat = Member.objects.filter(pk=member.pk)
            seat.update(read_seq=Greatest("read_seq", seq), read_summary=Greatest("read_summary", summary))
        member.read_seq, member.read_summary = max(member.read_seq, seq), max(member.read_summary, summary)
    return member
