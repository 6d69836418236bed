import re

from tests.support.browser import Person
from tests.support.server import Server


class Demo(Server):
    """A real `tenplus demo`."""

    def launch(self):
        return self.run_in_background("demo")

    def seat(self, browser, who, viewport, **options):
        """Follow the link that it printed for a seat, such as `Salt Flats: Ana`."""
        person = Person(browser, self.link(who), viewport, **options)
        person.page.goto(self.link(who))
        person.wait_until_live()
        return person

    def link(self, who):
        return re.search(rf"{who} .*(http://\S+)", self.output.read_text(encoding="utf-8"))[1]
