import re

PROSE = "When you follow a track across open ground, say what you are looking for and who might be watching. " * 4


def test_a_sheet_with_four_long_moves_prints_on_one_side(flats):
    results = {tier: {"text": PROSE[:130]} for tier in ("10+", "7-9", "6-")}
    character = {
        "name": "Renée",
        "stats": {"cool": 2},
        "look": "Goggles and a long coat.",
        "notes": PROSE[:130],
        "gear": [{"name": name, "harm": 3, "tags": ["loud", "reload"]} for name in ("Shotgun", "Magnum", "Rifle")],
        "moves": [
            {"name": f"Track {number}", "text": PROSE, "rolls": "stat", "stat": "cool", "results": results}
            for number in range(4)
        ],
    }
    file = {"format": "tenplus-character", "version": 1, "character": character}
    imported = flats.mc.api.call("POST", f"{flats.path}characters/import/", **file)["character"]

    page = flats.mc.page
    page.goto(f"/characters/{imported}/print/")
    assert page.locator(".printed-move").count() == 4
    assert [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")] == [1, 1]
