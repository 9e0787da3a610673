"""The forms in which a teacher sets work, and the page for the class."""

from string import ascii_lowercase

from kvadrater.cards import markdown
from kvadrater.classroom.marking import answers, fields
from kvadrater.exercises.links import LONGEST_TITLE, MOST_PARTS
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.making.maker import form_of, modes
from kvadrater.text.build.catalogues import languages
from kvadrater.text.languages import translate
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

_START = """\
def count_even(numbers):
    count = 0
    return count


print(count_even([1, 2, 3, 4]))
"""
_ANSWER = """\
def count_even(numbers):
    count = 0
    for number in numbers:
        if number % 2 == 0:
            count += 1
    return count
"""
_CALLS = "count_even([1, 2, 3, 4])\ncount_even([7, 9])\ncount_even([0, -2, 8])\ncount_even([])"


def example(language: str) -> Draft:
    words = {
        "title": Text("Count the even numbers"),
        "words": Text(
            "Finish `count_even(numbers)`, so that it gives how many of the numbers are even."
            "\n\n`count_even([1, 2, 3, 4])` should give 2."
        ),
        "hints": Text(
            "Go through the numbers with a `for` loop.\nA number is even if `number % 2` is 0."
        ),
    }
    translated = {field: translate(text, language) for field, text in words.items()}
    return Draft(start=_START, answer=_ANSWER, calls=_CALLS, **translated)


def maker(language: str, template: str = "exercise-maker") -> str:
    draft = example(language)
    setup = {"example": draft._asdict(), "languages": languages()}
    values = {
        "draft": draft,
        "setup": setup,
        "kinds": modes(),
        "used": form_of(draft),
        "letters": ascii_lowercase[:MOST_PARTS],
    }
    values["preview"] = markdown.block(draft.words)
    return render(template, language, longest=LONGEST_TITLE, **values)


def homework(language: str) -> str:
    return maker(language, "homework")


def overview(language: str) -> str:
    return render("class", language, answers=answers, table=fields)
