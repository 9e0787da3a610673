from kvadrater.saving.work import File
from kvadrater.studio.programs import KEPT_DELETED, Studio
from tests.support.storage import Storage

RELEASED_START = """\
from kvadrater.puzzles.angles import minimum_clicks
from kvadrater.puzzles.swaps import fewest_swaps

print(minimum_clicks([0, 80, 80, 270]))
print(fewest_swaps([2, 9, 6, 7, 5, 1, 4, 8, 3]))
"""


def opened(storage):
    return Studio(storage.tab(), "start", "My program")


def listed(studio):
    return [(studio.title(saved), saved.work.code) for saved in studio.programs()]


def test_the_program_that_version_1_saved_is_the_first():
    storage = Storage(
        {"kvadrater:code:scratch": '{"version":1,"data":{"code":"old","passed":false}}'}
    )
    studio = opened(storage)
    studio.add("A game", "new")
    assert listed(opened(storage)) == [("My program", "old"), ("A game", "new")]
    assert opened(storage).current.work.code == "new"


def test_an_example_is_added_once_until_it_is_changed():
    studio = opened(Storage())
    for _ in range(2):
        studio.add("Magic", "example")
    studio.current.edit("example, changed")
    studio.add("Magic", "example")
    assert listed(studio)[1:] == [("Magic", "example, changed"), ("Magic 2", "example")]
    assert studio.programs()[1].start == "example"


def test_copies_and_new_names_never_clash():
    studio = opened(Storage())
    studio.copy()
    studio.current.edit("start 2")
    studio.copy()
    for title in "  My   program ", " ":
        studio.rename(title)
    assert [title for title, _ in listed(studio)] == ["My program", "My program 2", "My program 3"]
    assert listed(studio)[0][1] == "start"


def test_deleting_can_be_undone_after_a_reload_and_never_leaves_the_studio_empty():
    storage = Storage()
    studio = opened(storage)
    studio.current.edit("precious")
    studio.delete()
    assert listed(studio) == [("My program", "")]
    studio = opened(storage)
    studio.undelete()
    assert studio.current.work.code == "precious"


def test_only_so_many_deleted_programs_are_kept():
    studio = opened(Storage())
    for number in range(KEPT_DELETED + 3):
        studio.add("Game", str(number))
        studio.delete()
    assert [int(saved.work.code) for saved in studio.deleted()] == list(range(3, KEPT_DELETED + 3))


def test_programs_live_on_in_the_tab_when_nothing_can_be_saved():
    storage = Storage()
    storage.is_full = True
    studio = opened(storage)
    studio.add("Game", "code")
    assert (listed(studio)[1], studio.current.is_saved) == (("Game", "code"), False)


def test_a_program_from_a_file_counts_as_the_pupils_work():
    studio = opened(Storage())
    studio.add("from home", "code")
    assert not studio.current.work.untouched


def test_a_program_that_began_as_an_exercises_start_code_becomes_the_pupils_own():
    storage = Storage()
    opened(storage).add("Mine", RELEASED_START)
    opened(storage).current.edit(RELEASED_START + "print('mine')")
    assert not opened(storage).current.work.untouched


def test_a_twin_without_the_files_does_not_take_a_programs_place():
    studio, files = opened(Storage()), (File("cat.png", "0" * 32, 1),)
    studio.add("Pong", "code")
    studio.add("Pong", "code", files)
    assert (studio.title(studio.current), studio.current.work.files) == ("Pong 2", files)
