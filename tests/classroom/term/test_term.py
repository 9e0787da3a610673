"""A term on two computers, against a model that knows nothing of facts, batches or times.

The model keeps, for each computer, sets of what has been said and done. A merge is their union.
"""

from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from kvadrater.classroom.homework import Homework
from kvadrater.classroom.term import ledger
from kvadrater.classroom.term.names import words_of
from kvadrater.exercises.judge import Verdict
from kvadrater.saving import store
from tests.support import classes
from tests.support.classes import Teacher, hand_in
from tests.support.linked import linked

CLASS = "9a"
SENDERS = [
    ("Ada Ek", "home"),
    ("ek ada", "school"),
    ("Bo", "home"),
    ("Bo", "school"),
    ("Cy Li", "x"),
]
computers, weeks, picks = st.sampled_from([0, 1]), st.sampled_from(["w1", "w2"]), st.integers(0, 99)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """A clock that always moves, and a judge for which an answer is the value that is checked."""
    ticks = count(10**12)

    async def judge(part, code, ask, request):
        is_right = code.partition(" ")[0] == part.setup["checks"][0][1]
        return Verdict.of({"state": "passed" if is_right else "failed"})

    for module in ledger, store:
        monkeypatch.setattr(module, "now", lambda: next(ticks))
    monkeypatch.setattr(classes, "judge", judge)


def revision(week, n):
    return Homework(week, week, "", (linked("e", "E", checks=[("f()", str(n))]),))


def one_of(some, pick):
    return some[pick % len(some)] if some else None


class Model:
    def __init__(self):
        self.files = set()  # each is (number, week, sender, revision, is_right)
        self.removals, self.undone = {}, set()  # the files, by a number of its own
        self.comments, self.edited = set(), set()  # each is (week, sender, text)
        self.marks = set()  # each is (number, week, sender, state, the file that it was said of)
        self.given = set()

    def take(self, other):
        for name, theirs in vars(other).items():
            setattr(self, name, getattr(self, name) | theirs)

    def shown(self, week):
        gone = {f for n, (_, files) in self.removals.items() if n not in self.undone for f in files}
        return sorted(file for file in self.files - gone if file[1] == week)


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.teachers, self.models, self.numbers = (
            [Teacher(), Teacher()],
            [Model(), Model()],
            count(1),
        )
        self.revisions = {"w1": 0, "w2": 0}
        for teacher in self.teachers:
            teacher.book.rename(CLASS, "9A")
            teacher.class_id = CLASS
        for week in self.revisions:
            self.give_or_edit(0, week)
        for sender in SENDERS:  # so that short runs have something to lose
            self.hand_in(0, "w1", 0, [(sender, False)])
            for pick in range(2):
                self.comment(0, "w1", pick, edits=False)
                self.mark(0, "w1", pick, "failed")
        self.merge(0, 1)

    @rule(at=computers, week=weeks)
    def give_or_edit(self, at, week):
        self.revisions[week] += 1
        self.teachers[at].give(revision(week, self.revisions[week]))
        self.models[at].given.add((week, self.revisions[week]))

    @rule(
        at=computers,
        week=weeks,
        pick=picks,
        drops=st.lists(st.tuples(st.sampled_from(SENDERS), st.booleans()), min_size=1, max_size=3),
    )
    def hand_in(self, at, week, pick, drops):
        n = one_of(sorted(n for w, n in self.models[at].given if w == week), pick)
        files = [(next(self.numbers), week, sender, n, is_right) for sender, is_right in drops]
        self.teachers[at].drop(*map(self.file, reversed(files)))
        self.models[at].files |= set(files)

    def file(self, file):
        number, week, (name, owner), n, is_right = file
        return hand_in(
            revision(week, n), name, [f"{n * is_right} {number}"], f"{name} {owner}", number
        )

    def rows(self, teacher, week):
        """List each row that has handed in, with its senders as the model knows them."""
        senders = teacher.school_class.senders()
        return [
            (
                row,
                {(senders[key].name, senders[key].owner.split()[-1]) for key in row.pupil.senders},
            )
            for row in teacher.sheet(week).rows
            if row.hand_ins
        ]

    def answer(self, at, week, pick):
        if not (found := one_of(self.rows(self.teachers[at], week), pick)):
            return None, None
        row, senders = found
        return row.answers["e"], [f for f in self.models[at].shown(week) if f[2] in senders][-1]

    @rule(at=computers, week=weeks, pick=picks, edits=st.booleans())
    def comment(self, at, week, pick, edits):
        answer, latest = self.answer(at, week, pick)
        if answer:
            model, text = self.models[at], f"comment {next(self.numbers)}"
            key, old = (edits and one_of(list(answer.comments.items()), pick)) or ("", "")
            before = next((one for one in model.comments if one[2] == old), None)
            answer.comment(text, answer.comment("half typed", key))
            model.comments.add((week, before[1] if before else latest[2], text))
            model.edited |= {before}

    @rule(at=computers, week=weeks, pick=picks, state=st.sampled_from(["passed", "failed", ""]))
    def mark(self, at, week, pick, state):
        answer, latest = self.answer(at, week, pick)
        if answer:
            answer.set_mark(state, None)
            self.models[at].marks.add((next(self.numbers), week, latest[2], state, latest))

    @rule(at=computers, one=picks, other=picks, undoes=st.booleans())
    def join(self, at, one, other, undoes):
        school_class = self.teachers[at].school_class
        if pupils := school_class.pupils():
            a, b, before = one_of(pupils, one), one_of(pupils, other), school_class.places()
            school_class.join(a, b)
            both, senders = {*a.senders, *b.senders}, school_class.senders()
            [row] = (set(p.senders) for p in school_class.pupils() if both & set(p.senders))
            # The answer also holds for others of that very name, who were not asked about.
            names = {words_of(senders[key].name) for key in both}
            assert both <= row and all(words_of(senders[k].name) in names for k in row - both)
            if undoes:
                school_class.restore_places(before)
                assert school_class.pupils() == pupils

    @rule(at=computers, pick=picks)
    def part(self, at, pick):
        school_class = self.teachers[at].school_class
        if pupil := one_of([one for one in school_class.pupils() if one.senders[1:]], pick):
            school_class.part(pupil, sender := one_of(pupil.senders, pick))
            rest = tuple(other for other in pupil.senders if other != sender)
            assert {(sender,), rest} <= {one.senders for one in school_class.pupils()}

    @rule(at=computers, week=weeks, pick=picks)
    def remove(self, at, week, pick):
        if found := one_of(self.rows(self.teachers[at], week), pick):
            id = self.teachers[at].school_class.remove("", found[0].hand_ins)
            files = {file for file in self.models[at].shown(week) if file[2] in found[1]}
            self.models[at].removals[next(self.numbers)] = id, files

    @rule(at=computers, pick=picks)
    def undo(self, at, pick):
        model = self.models[at]
        if number := one_of(sorted(model.removals.keys() - model.undone), pick):
            self.teachers[at].school_class.undo(model.removals[number][0])
            model.undone.add(number)

    @rule(at=computers)
    def reload(self, at):
        self.teachers[at] = self.teachers[at].reloaded()

    @rule(source=computers, onto=computers)
    def merge(self, source, onto):
        self.teachers[onto].open(self.teachers[source].file())
        self.models[onto].take(self.models[source])

    @invariant()
    def each_row_has_its_own_and_no_others(self):
        for teacher, model in zip(self.teachers, self.models, strict=True):
            self.agrees(teacher, model)

    def agrees(self, teacher, model):
        for week in self.revisions:
            rows, shown = self.rows(teacher, week), model.shown(week)
            assert sum(len(row.hand_ins) for row, _ in rows) == len(shown)
            for row, senders in rows:
                files = [file for file in shown if file[2] in senders]
                here, answer = {file[2] for file in files}, row.answers["e"]
                said = {t for w, s, t in model.comments - model.edited if w == week and s in here}
                assert sorted(answer.comments.values()) == sorted(said)
                marks = [mark for mark in model.marks if mark[1] == week and mark[2] in here]
                *_, state, of = max(marks, default=(0, "", None))
                holds = state == "passed" or (state and of == files[-1])
                assert answer.outcome == (
                    state if holds else "passed" if files[-1][4] else "failed"
                )

    def teardown(self):
        files, both = [teacher.file() for teacher in self.teachers], Model()
        for model in self.models:
            both.take(model)
        merged = [Teacher().open(a).open(b).reloaded() for a, b in (files, files[::-1])]
        for teacher in merged:
            self.agrees(teacher, both)
        assert merged[0].school_class.pupils() == merged[1].school_class.pupils()


TestTerm = pytest.mark.slow(Term.TestCase)
TestTerm.settings = settings(max_examples=40, stateful_step_count=30)
