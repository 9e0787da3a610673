"""Learners' programs that several tests run."""

from kvadrater.studio.shared_program import SharedProgram


def link_to(code, title="A game"):
    return f"playground.html#program={SharedProgram(title, code).payload()}"


DOTS = """\
from kvadrater.sketch import *
dots = []
def setup():
    size(300, 200)
    button("Clear", dots.clear, "navy")
def draw():
    background("white")
    fill("tomato")
    for x, y in dots: circle(x, y, 20)
    text(f"{len(dots)} <b>", 200, 180)
    message(str(dots))
def mouse_pressed(x, y):
    dots.append((x, y) if x > 5 else 1 / 0)
"""

GUESS = """\
import datetime, random, time
secret = random.Random().randint(1, 100)
print("Started", datetime.datetime.now(), time.process_time(), random.random())
tries = guess = 0
while guess != secret:
    try: guess = int(input("Guess: "))
    except: print("Again"); continue
    tries += 1
    time.sleep(0.01)
    print("higher" if guess < secret else "lower" if guess > secret else "right", f"#{tries}")
"""

TERMINAL = r"""import getpass, os, sys
word = getpass.getpass()
os.system("clear")
for n in range(len(word) + 1): print(n, end="\r")
print(n, "/\_/\ ")
print(sys.stdin.read().upper())
"""

KEY_LOOP = """\
import time, turtle
keys = []
turtle.onkeypress(lambda: keys.append(1), "Up")
turtle.listen()
while not keys:
    turtle.update()
    time.sleep(0.02)
print("Up at last")
"""


def guess_to_the_end(answer):
    """answer(text, count) types the guess, and gives the output once it has been judged."""
    low, high = 1, 100
    for count in range(1, 8):
        guess = (low + high) // 2
        verdict = answer(str(guess), count).partition(f" #{count}")[0].split()[-1]
        if verdict == "right":
            return
        low, high = (guess + 1, high) if verdict == "higher" else (low, guess - 1)
    raise AssertionError("the secret number changed on the way")
