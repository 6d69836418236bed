import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.once]


def search(person, words):
    person.follow("Search")
    person.page.keyboard.type(f"{words}\n")
    person.page.wait_for_url("**/search/?q=*")


def test_a_phone_finds_a_sheets_notes_and_a_move_and_is_taken_to_them(flats):
    ana, ben = flats.ana, flats.ben
    ben.api.call("PATCH", f"characters/{ben.character['id']}/", notes="Owes Émile’s crew a favour")
    search(ana, "emiles")
    expect(ana.page.locator("mark")).to_have_text("Émile’s")
    ana.follow("Bish")
    expect(ana.page.get_by_text("Owes Émile’s crew a favour")).to_be_in_viewport()

    search(ana, "merciless")
    ana.page.get_by_role("region", name="Moves").get_by_role("link").first.click()
    expect(ana.page.locator(".ruling[open] .name")).to_have_text("Merciless")
    expect(ana.page.locator(".ruling[open]")).to_be_in_viewport()
