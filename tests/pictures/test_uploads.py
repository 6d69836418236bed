"""What is taken, what is kept of it, and what is refused."""

import io
import random
import struct
import zlib

import pytest
from django.db import connection
from PIL import Image, ImageCms

from common.errors import TooLarge
from pictures import decoder
from pictures.models import ImageFiles
from pictures.rules import encoding, limits
from tenplus.hosting.body_limits import check_body_size
from tests.pictures.support import BLUE, RED, colour_at, fetched, halves, saved
from tests.support.stored import nothing_changes
from tests.support.table import PICTURES, PictureForm


def upload(person, content):
    response = person.send_file("./images/", content, name="photo")
    assert response.status_code == 201, response.text
    return response.json()


def refusal(person, content, status=400):
    with nothing_changes():
        response = person.send_file("./images/", content, name="photo.png")
    assert response.status_code == status, response.text
    return response.json()["detail"]


def sideways(kind):
    if kind == "HEIC":
        return (PICTURES / "sideways.heic").read_bytes()
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret Phone"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return saved(halves(), kind, exif=exif, icc_profile=profile, xmp=b"Secret Phone", comment="Secret Phone")


@pytest.mark.database
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_is_turned_the_right_way_up_and_loses_its_metadata(ana, kind):
    assert b"Secret Phone" in sideways(kind)
    image = upload(ana, sideways(kind))
    assert (image["width"], image["height"]) == (64, 128)
    response = ana.request("GET", image["url"].partition("/api/v1/")[2])
    assert response["Content-Type"] == "image/webp"
    assert [part for part in (b"Secret", b"EXIF", b"XMP ", b"ICCP") if part in response.content] == []
    picture = fetched(ana, image["id"])
    assert (colour_at(picture, 0.5, 0.2), colour_at(picture, 0.5, 0.8)) == (RED, BLUE)


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "RGBA")])
def test_other_ways_of_storing_colours_come_out_the_same(ana, kind, mode):
    assert colour_at(fetched(ana, upload(ana, saved(halves(mode=mode), kind))["id"]), 0.2, 0.5) == RED


def test_transparency_and_deep_greys_are_kept(ana):
    clear = fetched(ana, upload(ana, saved(Image.new("RGBA", (8, 8), (9, 9, 9, 0))))["id"])
    grey = fetched(ana, upload(ana, saved(Image.new("I;16", (8, 8), 0x4000)))["id"])
    assert clear.getpixel((4, 4))[3] == 0
    assert grey.getpixel((4, 4))[0] == pytest.approx(0x40, abs=3)


def test_a_large_photo_is_turned_too(ana):
    exif = Image.Exif()
    exif[0x0112] = 8
    picture = fetched(ana, upload(ana, saved(halves((6400, 64)), "JPEG", exif=exif))["id"])
    assert (picture.size, colour_at(picture, 0.5, 0.2)) == ((31, 3072), BLUE)


def test_each_size_is_bounded_and_only_the_viewers_browser_keeps_it_for_good(ana):
    image = upload(ana, saved(halves((6144, 48))))
    assert [fetched(ana, image["id"], size).size for size in limits.SIDES] == [(3072, 24), (800, 6), (256, 2)]
    response = ana.browser.get(f"/images/{image['id']}/full.webp", headers={"Accept-Encoding": "gzip"})
    assert response["Cache-Control"] == "private, max-age=31536000, immutable"
    assert "Content-Encoding" not in response


def test_one_that_compresses_badly_is_made_smaller_until_an_export_can_hold_it(monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", 5000)
    noise = saved(Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000)))
    assert len(encoding.encode(io.BytesIO(noise), 1).files["full"]) <= 5000


def test_one_that_takes_too_long_is_given_up(ana, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0)
    assert "seconds to read" in refusal(ana, saved(halves((3, 3))))


@pytest.mark.parametrize(
    "content",
    [saved(halves(), "GIF"), saved(halves(), "TIFF"), b'<svg xmlns="http://www.w3.org/2000/svg"/>', b"%PDF-1.7"],
    ids=["gif", "tiff", "svg", "pdf"],
)
def test_any_other_kind_of_file_is_refused_whatever_its_name(ana, content):
    assert "not a JPEG, PNG, WebP or HEIC" in refusal(ana, content)


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_damaged_file_is_refused_or_read_and_never_crashes_the_server(ana, kind):
    whole, chance = sideways(kind), random.Random(kind)
    assert "picture" in refusal(ana, whole[: len(whole) * 9 // 10])
    # Some of these crash the HEIC decoder.
    for _ in range(25 if kind == "HEIC" else 5):
        spoilt = bytearray(whole)
        for place in chance.sample(range(len(whole)), 3):
            spoilt[place] = chance.randrange(256)
        assert ana.send_file("./images/", bytes(spoilt)).status_code in (201, 400)


def test_too_many_pixels_are_refused_from_the_header_alone(ana):
    whole, header = saved(halves()), b"IHDR" + struct.pack(">IIBBBBB", 30_000, 20_000, 8, 2, 0, 0, 0)
    boastful = whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    assert "30,000 by 20,000 pixels, which is over the limit of 50 megapixels" in refusal(ana, boastful)


def test_too_many_bytes_are_refused_before_they_are_read(ana):
    assert refusal(ana, bytes(20_100_000), 413) == "That file is over the limit of 20 MB."
    check_body_size(ana.address("./images/"), 20_000_000)
    with pytest.raises(TooLarge, match="limit of 20 MB"):
        check_body_size(ana.address("./images/"), 20_100_000)


def test_a_full_campaign_takes_more_once_unused_pictures_are_deleted(mc, ana, ben, keeler, monkeypatch):
    portrait, anas, bens = ana.add_picture(), ana.add_picture(), ben.add_picture()
    keeler.set(portrait=portrait)
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", sum(each["size"] for each in mc.get("./images/")) + 10)
    assert "at most 100 MB of pictures" in refusal(ana, saved(halves()), 409)
    assert "in use" in ana.is_refused(409, f"images/{portrait}/", method="DELETE")
    ana.delete("./unused-images/")
    assert {each["id"] for each in mc.get("./images/")} == {portrait, bens}
    assert not ImageFiles.objects.filter(image=anas).exists()
    ana.add_picture()
    mc.delete("./unused-images/")
    assert [each["id"] for each in mc.get("./images/")] == [portrait]


def test_encoding_holds_no_lock_and_a_retry_stores_nothing_more(ana, monkeypatch):
    depths, read, outside = [], decoder.read_picture, len(connection.atomic_blocks)
    monkeypatch.setattr(
        decoder, "read_picture", lambda file: depths.append(len(connection.atomic_blocks)) or read(file)
    )
    first, second = (ana.request("POST", "./images/", PictureForm(file="map.png"), Idempotency_Key="a") for _ in "12")
    assert first.json() == second.json()
    assert len(ana.get("./images/")) == 1
    assert set(depths) == {outside}


@pytest.mark.parametrize(
    ("crop", "side", "colours"),
    [({}, 64, (RED, BLUE)), ({"x": 0}, 64, (RED, RED)), ({"x": 1, "y": 1, "zoom": 2}, 32, (BLUE, BLUE))],
)
def test_a_crop_is_a_new_square_within_the_picture(ana, crop, side, colours):
    picture = fetched(ana, ana.post(f"images/{ana.add_picture()}/crop/", **crop)["id"])
    assert picture.size == (side, side)
    assert (colour_at(picture, 0.2, 0.5), colour_at(picture, 0.8, 0.5)) == colours


@pytest.mark.parametrize("crop", [{"x": "nan"}, {"y": 2}, {"zoom": 0}, {"zoom": "inf"}])
def test_a_crop_outside_the_picture_is_refused(ana, crop):
    assert "Enter a number from" in ana.is_refused(400, f"images/{ana.add_picture()}/crop/", **crop)
