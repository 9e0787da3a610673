import json

from kvadrater.exercises.build.finishing import finished
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.moving import copy_site
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.site import FIRST, NAME, Site
from kvadrater.saving.work import File, Work
from tests.support.paths import DATA
from tests.support.storage import Storage


def code_in(store, name="sums"):
    return Notebook(store).open(name, "start").work.code


def test_two_sites_on_a_host_keep_apart_and_both_have_what_was_saved_before():
    storage = Storage({"kvadrater:code:sums": '{"version":2,"data":{"code":"old"}}'})
    a = Site(storage, "kvadrater", "/a/").store(FIRST)
    Notebook(a).open("new", "").edit("only in a")
    b = Site(storage, "kvadrater", "/b/").store(FIRST)
    other = Site(storage, "biology", "/c/").store(FIRST)
    assert (a.names(), b.names(), other.names()) == (["code:new", "code:sums"], ["code:sums"], [])
    b.remove("code:sums")
    assert code_in(Site(storage, "kvadrater", "/a/").store(FIRST)) == "old"
    assert code_in(Site(storage, "kvadrater", "/b/").store(FIRST)) == "start"


def test_each_pupil_has_a_store_and_a_teachers_things_are_nobodys():
    site = Site(Storage(), "kvadrater", "/")
    site.teachers.save("draft:1", {"answer": "secret"})
    site.store("ab").save(NAME, "Bo")
    site.choose("ab")
    assert (site.current, site.pupils()) == ("ab", {"ab": "Bo"})


def test_damaged_work_is_told_and_offered_and_a_hint_does_not_write_over_it():
    storage = Storage()
    storage.tab().open("sums", "start").edit('print("blå")\nx = 1')
    storage["kvadrater:code:sums"] = storage["kvadrater:code:sums"][:-2]
    saved = storage.tab().open("sums", "start")
    saved.change(lambda work: work._replace(hints=1))
    assert (saved.is_damaged, saved.work.code) == (True, "start")
    again = storage.tab().open("sums", "start").work
    assert again.brought_back("start").code == 'print("blå")\nx = 1'


def test_storage_of_version_3_opens_whole():
    storage = Storage(json.loads((DATA / "saved-v3.json").read_bytes()))
    site = Site(storage, "kvadrater", "/")
    assert site.pupils() == {FIRST: "Åse", "0a1b2c3d4e5f": "Bo"}
    saved = Notebook(site.store(site.current)).open("scratch", "start")
    assert saved.work == Work("bo = 1", files=(File("tall.csv", "ab", 5),))
    assert (saved.changed, code_in(site.store(FIRST))) == (1798400000000, "åse = 1")


def test_a_site_knows_those_that_it_may_have_been_and_a_copy_writes_over_nothing():
    storage = Storage()
    for name, folder in ("a", "/old/"), ("b", "/new/"), ("c", "/other/"), ("a", "/new/"):
        Notebook(Site(storage, name, folder).store(FIRST)).open("sums", "").edit(name + folder)
    site = Site(storage, "a", "/new/")
    moved, renamed = site.earlier()
    assert (moved.key, renamed.key) == ("a/old/", "b/new/")
    for is_full in True, False, False:
        storage.is_full = is_full
        copying = copy_site(moved, site, lambda prefix: Blobs(storage.blobs, prefix))
        assert finished(copying) != is_full
    assert [code_in(site.store(which)) for which in site.pupils()] == ["a/new/", "a/old/"]
    site.settle_with(moved)
    assert ([other.key for other in site.earlier()], moved.earlier()) == (["b/new/"], [])
