"""A site gets another folder on its host."""

from playwright.sync_api import expect

from tests.support import server as serving
from tests.support.page.maker import Maker


def test_work_is_found_after_the_repository_is_renamed(reader, monkeypatch):
    reader.open("playground.html")
    page, scratch = reader.page, reader.exercise()
    scratch.add_files({"a.txt": b"kept"})
    scratch.write("print(open('a.txt').read())")
    page.fill("[data-name]", "Ada")
    Maker(reader).fill(title="My own")
    reader.open("playground.html")
    expect(page.locator(".k-moved")).to_have_count(0)

    page.goto("about:blank")
    assert reader.foreign_requests() == []
    reader.requests.clear()
    reader.base = reader.base.replace(serving.PREFIX, "/renamed/")
    monkeypatch.setattr(serving, "PREFIX", "/renamed/")
    reader.open("playground.html")
    expect(page.locator(".k-moved")).to_contain_text("/some/project/")
    with page.expect_event("load"):
        page.click('[data-choice="fetch"]')
    reader.ready()
    expect(reader.whose).to_contain_text("Ada’s work")
    assert (scratch.do("run"), scratch.output[:4]) == ("done", "kept")
    expect(page.locator(".k-moved")).to_have_count(0)
    expect(Maker(reader)('[name="title"]')).to_have_value("My own")
