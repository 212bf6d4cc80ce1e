"""What a browser with an empty cache fetches until the first answer shows."""

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.rows import Row
from tests.browser import launch_options
from tests.live_server import LiveServer

MOST_BYTES = 150_000


def measure():
    with LiveServer() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for language, locale in (("English", "en-US"), ("Korean", "ko-KR")):
            requests = first_load(browser.new_page(locale=locale), server.url)
            sizes = [request.sizes() for request in requests]
            total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
            foreign = sum(not request.url.startswith(server.url) for request in requests)
            yield Row(
                f"First page load, {language}",
                f"under {MOST_BYTES // 1000} KB compressed; no other host",
                f"{total / 1000:.0f} KB with headers, in {len(requests)} requests; "
                f"{foreign} to other hosts",
                total < MOST_BYTES and not foreign,
            )


def first_load(page, url):
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url, wait_until="networkidle")
    expect(page.get_by_test_id("answer")).not_to_be_empty()
    return requests
