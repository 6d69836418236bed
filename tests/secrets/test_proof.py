"""Whatever a secret holds, every page, stream, search, recap, download and export is the same for everyone else."""

from functools import partial

import pytest

from tests.support.blind import prove_blind

pytestmark = [pytest.mark.slow, pytest.mark.once, pytest.mark.usefixtures("no_rate_limits", "nobody_leaves")]
WORDS = ["poison", "well"]


def test_a_note_for_the_mc(table, ana, ben):
    def note(text):
        ana.post("./notes/", text=text, visibility="mc")

    prove_blind(table, [partial(note, "Poison"), partial(note, "The well")], to=ben, known_to=ana, words=WORDS)


def test_a_whisper_and_its_correction(table, mc, ana, ben, marie):
    def whisper(text, to):
        seq = mc.post("./notes/", text=f"@Ben {text}", to=[ana.member, *to])["seq"]
        mc.patch(f"./notes/{seq}/", text=f"{text}!")
        ana.post("./dice/", formula=f"{len(text)}d6", to=[mc.member])

    secrets = [partial(whisper, "Poison", []), partial(whisper, "The well", [marie.player.member])]
    prove_blind(table, secrets, to=ben, known_to=ana, words=WORDS)


def test_a_page_for_some(table, mc, ana, ben):
    def page(word, **fields):
        made = mc.post("./pages/", title=word, text=f"{word}!", to=[ana.member], **fields)
        mc.patch(f"pages/{made['id']}/", text=f"More {word}")
        return [f"/pages/{made['id']}/", f"/api/v1/pages/{made['id']}/"]

    secrets = [partial(page, "Poison"), partial(page, "The well", read_only=True)]
    prove_blind(table, secrets, to=ben, known_to=ana, words=WORDS)


def test_a_hidden_picture_and_a_hidden_ones_pin_on_the_map_on_show(table, mc, ana, ben):
    chart, card = mc.post("./shown-image/", image=mc.add_picture())["id"], mc.add_npc("Sniper", shown=False)
    letter = mc.post("./pages/", title="A letter", to=[ana.member])["id"]

    def picture(word, x):
        image = mc.add_picture(caption=word)
        mc.patch(f"npcs/{card}/", portrait=image)
        mc.post(f"pages/{letter}/images/", image=image)
        mc.post(f"images/{chart}/pins/", target=card, x=x, y=x)
        seen = [f"/images/{chart}/", f"/campaigns/{table.id}/pictures/", f"/api/v1/campaigns/{table.id}/images/"]
        return [*seen, f"/images/{image}/", f"/images/{image}/small.webp"]

    secrets = [partial(picture, "Poison", 0.1), partial(picture, "The well", 0.9)]
    prove_blind(table, secrets, to=ben, known_to=mc, words=WORDS)


def test_a_secret_roll(table, keeler, bish, ana, ben):
    def roll(move, total, **body):
        made = keeler.roll(move, total, visibility="mc", **body)
        return [f"/api/v1/rolls/{made['id']}/", f"/characters/{bish.id}/moves/help/?target={made['id']}"]

    secrets = [
        partial(roll, "read-a-sitch", 11, note="Poison"),
        partial(roll, "under-fire", 3, note="The well"),
        # It asks Bish's player something, but not while it is secret.
        partial(roll, "manipulate", 10, target=bish.id),
    ]
    prove_blind(table, secrets, to=ben, known_to=ana, words=WORDS)


def test_what_is_asked_and_answered_after_a_secret_roll(table, mc, keeler, ana, ben):
    def read(total, question, answer):
        roll = keeler.roll("read-a-sitch", 3, visibility="mc")
        mc.post(f"rolls/{roll['id']}/revise/", modifier=total - 3)
        keeler.answer("read-a-sitch", keeler.options("read-a-sitch")[question])
        mc.answer("answer-question", text=answer)

    secrets = [partial(read, 7, 0, "Poison"), partial(read, 9, 1, "The well")]
    prove_blind(table, secrets, to=ben, known_to=ana, words=WORDS)


def test_a_love_letter(table, mc, keeler, ana, ben):
    def letter(word, total):
        results = {tier: {"text": word, "hold": 2} for tier in ("10+", "7-9")}
        written = {"name": word, "text": word, "stat": "cool", "results": results, "hold_options": [word]}
        key = mc.post("./custom-moves/", character=keeler.id, secret=True, moment="session-start", **written)["key"]
        mc.post(f"{keeler.path}roll-requests/", move=key)
        keeler.roll(key, total)
        ana.post(f"holds/{keeler['holds'][0]['id']}/spend/")
        mc.patch(f"custom-moves/{key}/", summary=word)
        mc.end_session()
        mc.start_session()
        return [f"/characters/{keeler.id}/moves/{key}/", f"/custom-moves/{key}/"]

    secrets = [partial(letter, "Poison", 8), partial(letter, "The well", 11)]
    prove_blind(table, secrets, to=ben, known_to=ana, words=WORDS)
