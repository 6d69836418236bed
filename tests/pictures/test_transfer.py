"""Pictures in a campaign's file."""

import base64

import pytest
from PIL import Image

from campaigns.models import Campaign
from pictures.models import ImageFiles
from tenplus.transfer import pictures
from tests.pictures.support import BLUE, RED, colour_at, fetched, halves, saved
from tests.transfer.test_campaigns import import_as_new_mc


@pytest.fixture
def exported(mc, keeler):
    portrait, chart = mc.add_picture(), mc.add_picture(caption="The flats")
    mc.patch(keeler.path, portrait=portrait)
    mc.post(f"pages/{mc.post('./pages/', title='Map')['id']}/images/", image=chart)
    mc.post(f"images/{chart}/pins/", target=mc.add_npc("Ik", shown=False), x=0.25, y=1)
    return mc.get("./export/")


def as_text(content):
    return base64.b64encode(content).decode()


@pytest.mark.database
def test_portraits_handouts_and_pins_come_back_and_go_with_their_campaign(exported):
    host = import_as_new_mc(exported)
    portrait, chart = host.get("./images/")
    assert host.get("./characters/")[0]["portrait"] == portrait["id"] != exported["images"][0]["id"]
    assert host.get("./pages/")[0]["images"] == [chart["id"]]
    assert chart["caption"] == "The flats"
    assert chart["pins"] == [{"target": host.get("./npcs/")[0]["id"], "name": "Ik", "x": 0.25, "y": 1}]
    picture = fetched(host, chart["id"], "small")
    assert (picture.size, colour_at(picture, 0.2, 0.5), colour_at(picture, 0.8, 0.5)) == ((128, 64), RED, BLUE)
    host.post("./delete/", name="Salt Flats")
    assert not ImageFiles.objects.filter(image__in=[portrait["id"], chart["id"]]).exists()


def test_a_players_export_has_only_what_they_see_and_imports(exported, ana):
    assert len(import_as_new_mc(ana.get("./export/")).get("./images/")) == 1


def test_imported_bytes_are_encoded_again(exported):
    exported["images"][0]["file"] = as_text(saved(halves(), "JPEG", comment="Secret") + b"<script>")
    host = import_as_new_mc(exported)
    content = host.request("GET", f"images/{host.get('./images/')[0]['id']}/file/").content
    assert (content[8:12], b"Secret" in content, b"<script>" in content) == (b"WEBP", False, False)


@pytest.mark.parametrize(
    ("rows", "change", "reason"),
    [
        ("images", {"file": "é!"}, "row 1, file: It is not base64"),
        ("images", {"file": as_text(b"<svg/>")}, "not a JPEG, PNG, WebP or HEIC"),
        ("images", {"file": as_text(saved(Image.new("1", (4000, 4000))))}, "over the limit of 10 megapixels"),
        ("images", {"pins": {"a": [2, 0]}}, "pins"),
        ("characters", {"portrait": "0" * 20}, "none of the file’s images"),
    ],
    ids=["base64", "kind", "pixels", "pins", "portrait"],
)
def test_a_bad_picture_refuses_the_file_and_leaves_nothing(exported, mc, rows, change, reason):
    exported[rows][0] |= change
    before = Campaign.objects.count(), ImageFiles.objects.count()
    response = mc.request("POST", "campaigns/import/", exported)
    assert (response.status_code, Campaign.objects.count(), ImageFiles.objects.count()) == (400, *before)
    assert reason in response.json()["detail"]


def test_a_file_is_held_to_the_quota(exported, mc, monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_BYTES", mc.get("./images/")[0]["size"] * 3 // 2)
    assert "row 2, file: A campaign holds at most 100 MB" in mc.request("POST", "campaigns/import/", exported).text


def test_a_file_that_names_another_campaigns_picture_gains_nothing(exported, gm):
    foreign = gm.add_picture()
    exported["pages"][0]["images"] = [foreign]
    host = import_as_new_mc(exported)
    assert host.request("GET", f"images/{foreign}/file/").status_code == 404
    assert foreign not in host.browser.get(f"/campaigns/{host.campaign}/prep/").text


def test_a_card_that_is_copied_to_another_campaign_takes_a_copy_of_its_portrait(mc):
    original, card = mc.add_picture(), mc.add_npc("Ik")
    mc.patch(f"npcs/{card}/", portrait=original)
    other = mc.post("campaigns/", name="Elsewhere", game="apocalypse-world")["id"]
    mc.post("./copy/", to=other, npcs=[card])
    mc.post("./delete/", name="Salt Flats")
    [copy] = mc.get(f"campaigns/{other}/npcs/")
    assert colour_at(fetched(mc, copy["portrait"]), 0.2, 0.5) == RED
