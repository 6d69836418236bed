import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]

EXPORT = Path(__file__).parents[1] / "transfer/version-1/apocalypse-world.json"


def test_the_mc_reads_a_session_back_and_writes_it_up(flats):
    mc, ana, ben = flats.everyone
    ana.roll("Under Fire", (1, 1))
    ben.roll("Open Your Brain", (6, 6))
    mc.answer("maelstrom", "Answer", text="The well is hollow.")
    star = mc.entry("The well is hollow").get_by_role("button", name="Star")
    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")
    expect(ben.entry("The well is hollow").locator(".star")).to_have_attribute("aria-pressed", "true")

    mc.follow("Sessions")
    mc.follow("Session 1")
    mc.press("Write a summary")
    mc.drawer.get_by_label("Summary, for everyone").fill("It was **loud**.")
    mc.drawer.get_by_label("For the MC only").fill("Tum Tum saw it all.")
    mc.submit_drawer("Save")
    expect(mc.page.locator("#story")).to_contain_text("Tum Tum saw it all.")
    with mc.page.expect_download() as download:
        mc.follow("Log CSV")
    assert "Keeler,Under Fire,1,1" in Path(download.value.path()).read_text(encoding="utf-8")

    ana.page.goto(mc.page.url)
    expect(ana.page.locator("#summary strong")).to_have_text("loud")
    expect(ana.page.locator("#shares")).to_contain_text(re.compile(r"Keeler\s+1 move · 50%"))
    expect(ana.page.locator("main")).not_to_contain_text("Tum Tum")
    ana.page.locator("#recap-starred").get_by_role("link").click()
    expect(ana.page.locator(".entry:target")).to_contain_text("The well is hollow")
    expect(ana.page.locator(".entry:target")).to_be_in_viewport()
    ana.page.get_by_label("Result").select_option(label="Miss")
    ana.press("Filter")
    expect(ana.page.locator(".entry")).to_have_text([re.compile("Keeler · Under Fire")])


def test_the_tv_follows_a_clock_and_a_pause(flats):
    mc, ana, ben = flats.everyone
    tv = mc.context.new_page()
    tv.goto(f"{mc.page.url}tv/")
    mc.press("+ Add a clock")
    mc.drawer.get_by_label("counting down to").fill("The well runs dry")
    mc.drawer.get_by_label("6:00").fill("Queues")
    mc.submit_drawer("Add")
    mc.page.locator(".ticking path").nth(1).click()
    expect(mc.entry("advances to 6:00: “Queues”")).to_be_visible()

    ben.open_move("Under Fire")
    ana.press("Pause")
    for page in (tv, mc.page, ana.page, ben.page):
        expect(page.locator("#paused")).to_be_visible()
    expect(tv.locator("main")).not_to_contain_text("The well")
    mc.press("Resume")
    mc.press("Edit The well runs dry")
    mc.drawer.get_by_label("Shown to the players").check()
    mc.submit_drawer("Save")
    expect(tv.locator("#clocks")).to_contain_text("6:00 · Queues")
    expect(tv.locator("#paused")).to_have_count(0)


def test_a_campaign_is_imported_reclaimed_exported_and_deleted(room, tmp_path):
    mc, ana, _ = room.everyone
    mc.sign_up(room.username)
    mc.follow("Import a campaign")
    (tmp_path / "half.json").write_bytes(EXPORT.read_bytes()[:9000])
    mc.expects_failures = ana.expects_failures = True
    mc.page.get_by_label("File").set_input_files(tmp_path / "half.json")
    mc.press("Import")
    expect(mc.page.get_by_role("alert")).to_contain_text("cut short")
    mc.page.get_by_label("File").set_input_files(EXPORT)
    mc.press("Import")

    ana.join(mc.page.get_by_label("Invite link").input_value(), "Ana")
    keeler = mc.page.locator("form.row").filter(has_text="was Ana’s")
    keeler.get_by_role("combobox").select_option(label="Ana (here)")
    mc.press("Hand over", keeler)
    ana.tab("Battle")
    expect(ana.page.locator(".own-spend")).to_contain_text("Your blind spend for Keeler: 3 points")

    with mc.page.expect_download() as download:
        mc.press("Export the campaign")
    assert json.loads(Path(download.value.path()).read_bytes())["campaign"]["name"] == "Salt Flats"
    mc.page.get_by_label("Type the campaign’s name").fill("Salt Flats")
    mc.press("Delete for good")
    expect(mc.page.locator("main")).to_contain_text("None yet")
    expect(ana.page.locator("h1")).to_have_text("Nothing here")


def test_a_page_on_another_origin_can_use_a_token_and_never_a_cookie(room, server, tmp_path):
    room.mc.sign_up(room.username)
    token = server.succeed("token", "create", room.username).strip()
    room.mc.expects_failures = True
    api = room.mc.page.url + "api/v1/campaigns/"
    # The same site on another port, so that the browser does send the cookie.
    site = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    Thread(target=site.serve_forever, daemon=True).start()
    elsewhere = room.mc.context.new_page()
    elsewhere.goto(re.sub(r":\d+/.*", f":{site.server_port}/", api))
    site.shutdown()
    ask = "([url, options]) => fetch(url, options).then(answer => answer.status, () => 'blocked')"
    assert elsewhere.evaluate(ask, [api, {"headers": {"Authorization": f"Bearer {token}"}}]) == 200
    assert elsewhere.evaluate(ask, [api, {"credentials": "include"}]) == "blocked"


def test_a_sheet_prints_on_one_side_and_the_moves_on_three(flats):
    def sides(page):
        return [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]

    mc, ana, _ = flats.everyone
    table = mc.page.url
    mc.visit("Rulebook")
    combat = mc.page.locator("#ruling-battle-single-combat")
    combat.locator("summary").click()
    mc.press("Reword", combat)
    mc.drawer.locator('[name="results.10+"]').fill("Take three.")
    mc.submit_drawer("Save")
    mc.page.goto(f"{table}moves/")
    expect(mc.page.locator(".printed-move", has_text="One against one")).to_contain_text("Take three.")
    assert sides(mc.page) == [3, 3]

    ana.page.goto(ana.page.locator('a[href$="/print/"]').first.get_attribute("href"))
    assert sides(ana.page) == [1, 1]
