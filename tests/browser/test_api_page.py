import pytest
from playwright.sync_api import expect

from tests.support.browser import OVERFLOWING, PHONE, Person

pytestmark = [pytest.mark.slow, pytest.mark.once]


def test_a_request_can_be_tried_under_the_policy_with_nothing_from_another_host(chromium, server):
    mara = Person(chromium, server.url, PHONE)
    requested = []
    mara.page.on("request", lambda request: requested.append(request.url))
    mara.sign_up("Tries the API")
    mara.page.goto("/api/v1/docs/")
    mara.page.locator('.opblock-tag[data-tag="campaigns"]').click()
    operation = mara.page.locator(".opblock-post").filter(has=mara.page.locator('[data-path="/api/v1/campaigns/"]'))
    operation.locator(".opblock-summary-control").click()
    mara.press("Try it out", operation)
    operation.locator("textarea").fill('{"name": "Tried Out", "game": "apocalypse-world"}')
    mara.press("Execute", operation)

    expect(operation.locator(".live-responses-table tbody")).to_contain_text("201")
    expect(operation.locator(".live-responses-table tbody")).to_contain_text("Tried Out")
    assert mara.page.evaluate(OVERFLOWING) == []
    assert [url for url in requested if not url.startswith((server.url, "data:"))] == []
    assert mara.unexpected_errors() == []
    mara.context.close()
