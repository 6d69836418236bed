from playwright.sync_api import expect

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("main, #log, dialog[open]")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.id || box.tagName)"""


def test_nothing_scrolls_sideways_at_320_px(room):
    mc, ana, _ = room.gather("Apocalypse World", ("W" * 60, "Gunlugger"), ("Bish", "Angel")).everyone
    for person in (mc, ana):
        person.page.set_viewport_size({"width": 320, "height": 640})
    ana.open_move("Go Aggro")
    assert ana.page.evaluate(OVERFLOWING) == []
    ana.finish_roll()
    expect(ana.prompt("lifestyle")).to_be_visible()
    ana.open_move("Do Battle")
    ana.pick("Bish")
    ana.submit_drawer("Make the move")
    mc.answer("battle-offer", "Road war")
    for person in (mc, ana):
        expect(person.page.locator(".tabs button:visible")).to_have_count(4)
        for tab in person.page.locator(".tabs button").all():
            tab.click()
            assert person.page.evaluate(OVERFLOWING) == [], tab.inner_text()
    table = mc.page.url
    for page in (f"{table}cast/", f"{table}settings/", f"{table}characters/new/", "/", "/account/tokens/"):
        mc.page.goto(page)
        assert mc.page.evaluate(OVERFLOWING) == [], page


def test_the_api_docs_draw_under_the_content_security_policy(room):
    room.mc.page.goto("/api/v1/docs/")
    expect(room.mc.page.get_by_text("Make a move")).to_be_visible()
