"""People at a table, each in a browser context of their own."""

import re

from playwright.sync_api import expect

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 800}
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("main, #log, dialog[open]")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.id || box.tagName)"""


class Person:
    def __init__(self, browser, url, viewport, **options):
        self.is_on_phone = viewport["width"] < 1000
        options = {"color_scheme": "dark", "has_touch": self.is_on_phone, **options}
        self.context = browser.new_context(base_url=url, viewport=viewport, **options)
        self.context.set_default_timeout(15_000)
        self.page = self.context.new_page()
        self.errors, self.expects_failures = [], False
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.drawer = self.page.locator("#drawer")
        self.log = self.page.locator("#log")
        self.sheet = self.page.locator(".sheet")
        self.vitals = self.page.locator("#vitals")
        self.ticker = self.page.locator("#ticker")

    def unexpected_errors(self):
        """A test that makes a request fail says so in `expects_failures`, since the browser logs each one."""
        failure = re.compile(r"Failed to load resource|Response Status Error|^htmx:(afterRequest|send)")
        return [error for error in self.errors if not (self.expects_failures and failure.search(error))]

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str)).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()
        # A form can be filled in before the scripts that send it have run.
        self.page.wait_for_load_state()

    def visit(self, name):
        """Go to another page of the campaign. A phone has them all in the menu."""
        link = self.page.locator(".bar").get_by_role("link", name=name, exact=True)
        if not link.is_visible():
            self.page.get_by_label("Menu").first.click()
        with self.page.expect_navigation():
            link.click()
        self.wait_until_live()

    def fill(self, label, text):
        self.drawer.get_by_label(label, exact=True).fill(text)

    def pick(self, name, within=None):
        (within or self.drawer).locator("label.chip").filter(has_text=name).first.click()

    def tab(self, name):
        if self.is_on_phone:
            self.page.locator(".tabs").get_by_role("button", name=name).click()

    def wait_until_live(self):
        expect(self.page.locator("#connection")).to_have_text("Live", timeout=20_000)

    def sign_up(self, username):
        self.page.goto("/")
        self.follow("Sign up")
        self.page.get_by_label("Username").fill(username)
        self.page.get_by_label("Password").fill("a long password")
        self.press("Sign up")

    def create_campaign(self, name, game):
        """Return the invite link."""
        self.follow("New campaign")
        self.page.get_by_label("Campaign name").fill(name)
        self.pick(game, self.page)
        self.press("Create campaign")
        self.wait_until_live()
        return self.page.get_by_label("Invite link").input_value()

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.press("Join the table")
        self.wait_until_live()

    def create_character(self, name, playbook=None, *, picks=(), fields=None):
        """On the blank form. With a playbook, take its first stat line."""
        self.follow("Make a character")
        self.page.wait_for_url("**/characters/new/*")
        self.follow("Use a blank sheet")
        self.page.wait_for_url("**/blank/")
        self.page.get_by_label("Name", exact=True).fill(name)
        if playbook:
            self.pick(playbook, self.page)
            self.page.locator(".stat-lines:visible label").first.click()
        for chip in picks:
            self.pick(chip, self.page)
        for label, text in (fields or {}).items():
            self.page.get_by_label(label, exact=True).fill(text)
        self.press("Create character")
        expect(self.sheet).to_be_attached()
        self.wait_until_live()

    def open_move(self, name):
        self.tab(re.compile("Moves|Desk"))
        self.page.locator("button.move").filter(has=self.page.get_by_text(name, exact=True)).click()
        expect(self.drawer).to_be_visible()

    def type_dice(self, dice, within):
        within.get_by_text("I rolled real dice").click()
        expect(within.get_by_label("First die")).to_be_focused()
        self.page.keyboard.type("".join(map(str, dice)))

    def finish_roll(self, dice=None):
        if dice:
            self.type_dice(dice, self.drawer)
        self.submit_drawer(re.compile("^Roll"))

    def submit_drawer(self, button):
        self.press(button, self.drawer)
        expect(self.drawer).to_be_hidden()

    def roll(self, move, dice=None, *picks, subject=""):
        self.open_move(move)
        if subject:
            self.drawer.locator("[name=subject]").fill(subject)
        for name in picks:
            self.pick(name)
        self.finish_roll(dice)

    def prompt(self, kind, text=""):
        return self.page.locator(f'#waiting .prompt[data-kind="{kind}"]').filter(has_text=text).first

    def answer(self, kind, button, *, about="", picks=(), text=""):
        prompt = self.page.locator("#" + self.prompt(kind, about).get_attribute("id"))
        folded = self.page.locator("#routine-prompts:not([open])").filter(has=prompt)
        if folded.count():
            folded.locator("> summary").click()
        for name in picks:
            self.pick(name, prompt)
        if text:
            prompt.locator("textarea").fill(text)
        self.press(button, prompt)
        expect(prompt).to_have_count(0)

    def entry(self, text):
        return self.log.locator(".entry").filter(has_text=text)

    def roll_prompt(self, kind, dice):
        self.type_dice(dice, self.prompt(kind))
        self.answer(kind, "Roll")

    def enlist(self, name, side):
        """Put someone on a side of a new battle, and return their row."""
        row = self.drawer.get_by_role("group", name=name, exact=True)
        row.get_by_role("radio", name=side, exact=True).check()
        return row

    def roll_for_points(self, dice):
        self.tab("Battle")
        self.press(re.compile("^Roll for"))
        self.finish_roll(dice)

    def seal(self, *options):
        form = self.page.locator("form.spend:visible")
        for option in options:
            self.press(f"{option}: one more", form)
        name = form.get_attribute("id")
        self.press("Seal", form)
        expect(self.page.locator(f"#{name}")).to_have_count(0)
