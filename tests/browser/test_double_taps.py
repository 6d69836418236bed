import re

from playwright.sync_api import expect

# Both copies are on their way at once, as on a slow link, and the page is the second one's answer.
SEND_TWICE = """button => {
    fetch(button.form.action, {method: "POST", body: new URLSearchParams(new FormData(button.form))}).catch(() => {});
    button.click();
}"""


def double_tap(person, name):
    with person.page.expect_navigation():
        person.page.get_by_role("button", name=name).evaluate(SEND_TWICE)


def test_each_form_acts_once_from_signing_up_to_restoring_a_seat(room):
    mc, old_phone, new_phone = room.everyone
    mc.page.goto("/sign-up/")
    mc.page.get_by_label("Username").fill(room.username)
    mc.page.get_by_label("Password").fill("a long password")
    double_tap(mc, "Sign up")
    mc.follow("New campaign")
    mc.page.get_by_label("Campaign name").fill("Salt Flats")
    double_tap(mc, "Create campaign")
    invite = mc.page.get_by_label("Invite link").input_value()
    [campaign] = mc.page.evaluate("fetch('/api/v1/campaigns/').then(answer => answer.json())")["results"]

    old_phone.page.goto(invite)
    old_phone.page.get_by_label("Your name").fill("Zoë")
    double_tap(old_phone, "Join the table")
    expect(old_phone.entry("Zoë joins the table")).to_have_count(1)
    old_phone.page.goto("/")

    members = f"fetch('/api/v1/campaigns/{campaign['id']}/members/').then(answer => answer.json())"
    _, zoe = mc.page.evaluate(members)["results"]
    mc.page.goto(f"/members/{zoe['id']}/seat-link/")
    double_tap(mc, "Make the link")
    new_phone.page.goto(mc.page.get_by_label("Link to the seat").input_value())
    double_tap(new_phone, "Continue as Zoë")
    expect(new_phone.entry("Zoë’s seat moves to a new device")).to_have_count(1)

    mc.page.goto("/account/tokens/")
    mc.page.get_by_label("What is it for?").fill("Bot")
    double_tap(mc, "Make a token")
    expect(mc.page.get_by_label("Your new token")).to_have_value(re.compile("^tenplus_"))
    expect(mc.page.get_by_role("button", name="Revoke Bot")).to_have_count(1)
