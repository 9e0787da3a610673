"""Who is who: the pupils that follow from a class list, the senders, and the teacher's answers.

A sender is one name on one computer. Hand-ins and marks belong to senders, so joining two rows and
parting them again moves nothing.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kvadrater.classroom.term.names import is_misspelt, is_part_of, words_of

MOST_CANDIDATES = 4
_MOST_MENDED = 5  # lines. With more, it is another list


class Sender(NamedTuple):
    name: str
    owner: str = ""  # the random name of their store
    is_named: bool = True  # otherwise the name is only the file's


class Pupil(NamedTuple):
    id: str
    name: str
    senders: tuple[str, ...] = ()
    is_listed: bool = False


class Doubt(NamedTuple):
    pupil: Pupil
    candidates: list[Pupil]  # who they may be


def alone(sender: str) -> str:
    """Give the id of the pupil who is that sender, and nobody else unless the teacher says so."""
    return f"sender:{sender}"


def pupils_of(
    listed: Sequence[str], senders: Mapping[str, Sender], places: Mapping[str, str]
) -> list[Pupil]:
    """The places are the teacher's answers: a pupil's id for some of the senders."""
    times, names = Counter(map(_named, listed)), dict(zip(_ids_of(listed), listed, strict=True))
    decided: dict[str, list[str]] = {}
    for key, place in places.items():
        if key in senders and senders[key].is_named:
            decided.setdefault(_named(senders[key].name), []).append(place)

    def place_of(key: str, sender: Sender) -> str:
        id = _named(sender.name)
        earlier = decided.get(id, [])
        if times[id] > 1 or len(set(earlier)) > 1:  # there are namesakes
            return alone(key)
        if earlier:
            is_joined = len(earlier) > 1 or not earlier[0].startswith(alone(""))
            return earlier[0] if is_joined else alone(key)
        return id if times[id] or (sender.is_named and " " in id) else alone(key)

    groups: dict[str, list[str]] = {id: [] for id in names}
    for key in sorted(senders):
        groups.setdefault(places.get(key) or place_of(key, senders[key]), []).append(key)
    pupils = [
        Pupil(id, names.get(id) or _fullest([senders[k] for k in keys]), tuple(keys), id in names)
        for id, keys in groups.items()
    ]
    return _told_apart(sorted(pupils, key=lambda p: (p.name.casefold(), not p.is_listed, p.id)))


def doubts_about(
    pupils: Sequence[Pupil], senders: Mapping[str, Sender], places: Mapping[str, str]
) -> Iterator[Doubt]:
    """Of two who may be one, the question is about the one who is less known."""

    def is_settled(pupil: Pupil) -> bool:
        return pupil.is_listed or any(key in places for key in pupil.senders)

    def words(pupil: Pupil) -> tuple[str, ...]:
        return tuple(word for word in words_of(pupil.name) if not word.startswith("("))

    ranked = sorted(
        pupils, key=lambda p: (not p.is_listed, not is_settled(p), -len(words(p)), p.id)
    )
    known = [(p, words(p), {senders[key].owner for key in p.senders} - {""}) for p in ranked]
    whole = [{word for word in own if len(word) > 1 or not word.isalpha()} for _, own, _ in known]
    for at, (pupil, own, owners) in enumerate(known):
        if is_settled(pupil):
            continue
        is_named = any(senders[key].is_named for key in pupil.senders)
        candidates = [
            other
            for (other, theirs, their_owners), their_whole in zip(known[:at], whole, strict=False)
            if not owners.isdisjoint(their_owners)
            or (other.is_listed and is_misspelt(own, theirs))
            or (
                (whole[at] <= their_whole or their_whole <= whole[at])  # a quick first look
                and (is_named or other.is_listed)
                and (is_part_of(own, theirs) or is_part_of(theirs, own))
            )
        ]
        if candidates:
            yield Doubt(pupil, candidates[:MOST_CANDIDATES])


def renamed_ids(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Follow the lines of a list through an edit, and give the ids that have changed."""
    is_in_place = len(old) == len(new) and sum(map(str.__ne__, old, new)) <= _MOST_MENDED
    pairs = dict(zip(range(len(old)), range(len(new)), strict=False)) if is_in_place else {}
    pairs = {
        a: b
        for a, b in pairs.items()
        if old[a] == new[b] or (_is_mended(old[a], new[b]) and new[b] not in old)
    }
    for a in (a for a, name in enumerate(old) if a not in pairs and name not in new):
        fitting = [b for b, name in enumerate(new) if name not in old and _is_mended(old[a], name)]
        pairs |= {a: fitting[0]} if len(fitting) == 1 and fitting[0] not in pairs.values() else {}
    before, after = _ids_of(old), _ids_of(new)
    return {before[a]: after[b] for a, b in pairs.items() if before[a] != after[b]}


def _is_mended(old: str, new: str) -> bool:
    one, other = words_of(old), words_of(new)
    return is_misspelt(one, other) or is_misspelt(other, one)


def _ids_of(listed: Sequence[str]) -> list[str]:
    ids = list(map(_named, listed))
    return [id + f":{n + 1}" * bool(n) for at, id in enumerate(ids) for n in [ids[:at].count(id)]]


def _named(name: str) -> str:
    return "name:" + " ".join(words_of(name))


def _fullest(senders: Sequence[Sender]) -> str:
    best = max(senders, key=lambda s: (s.is_named, len(s.name.split()), s.name.istitle(), s.name))
    return best.name


def _told_apart(pupils: list[Pupil]) -> list[Pupil]:
    times: Counter[str] = Counter()
    found = []
    for pupil in pupils:
        times[name := pupil.name.casefold()] += 1
        found.append(pupil._replace(name=pupil.name + f" ({times[name]})" * (times[name] > 1)))
    return found
