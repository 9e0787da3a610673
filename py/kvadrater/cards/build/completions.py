"""The names that the editor offers, each with one line of help."""

from kvadrater.cards.build.reference import completions
from kvadrater.text.languages import translate
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

# By a word that a program must hold before they are offered: each call, and what it does.
NAMES = {
    "": {
        "print(value)": Text("Shows a value."),
        "input(question)": Text("Asks the player, and gives the answer as a text."),
        "len(things)": Text("Gives the number of things in a list or a text."),
        "range(stop)": Text("Counts from 0 up to, but not including, stop."),
        "int(value)": Text("Makes a whole number."),
        "float(value)": Text("Makes a decimal number."),
        "str(value)": Text("Makes a text."),
        "list(things)": Text("Makes a new list."),
        "abs(number)": Text("Gives the number without its minus sign."),
        "round(number)": Text("Gives the nearest whole number."),
        "sum(numbers)": Text("Adds up the numbers."),
        "min(values)": Text("Gives the smallest."),
        "max(values)": Text("Gives the largest."),
        "sorted(values)": Text("Gives a new list, in rising order."),
        "append(value)": Text("Puts a value at the end of a list."),
    },
    "random": {
        "randint(low, high)": Text("Gives a random whole number from low to high."),
        "choice(things)": Text("Picks one at random."),
        "shuffle(things)": Text("Puts the list itself in a random order."),
    },
    "time": {"sleep(seconds)": Text("Waits.")},
    "turtle": {
        "forward(steps)": Text("Walks straight ahead."),
        "backward(steps)": Text("Walks backwards."),
        "left(degrees)": Text("Turns left."),
        "right(degrees)": Text("Turns right."),
        "goto(x, y)": Text("Walks to a point. The middle is 0, 0."),
        "circle(radius)": Text("Walks round a circle."),
        "penup()": Text("Lifts the pen, so that walking draws nothing."),
        "pendown()": Text("Puts the pen down again."),
        "pensize(width)": Text("Sets how thick the line is."),
        "color(colour)": Text("Sets the colour of the line and the filling."),
        "begin_fill()": Text("Starts a shape that will be filled."),
        "end_fill()": Text("Fills the shape."),
        "speed(speed)": Text("Sets the speed from 1 to 10. 0 is the fastest."),
        "write(value)": Text("Writes where the turtle stands."),
        "onkey(action, key)": Text("Calls a function at a key press. Call listen() too."),
        "ontimer(action, milliseconds)": Text("Calls a function after a pause."),
        "done()": Text("Ends the drawing, and waits for keys and clicks."),
    },
}
PHRASES = {
    "Completions": Text("Suggestions"),
    "Keys": Text("Keys for Python"),
    "Indent": Text("Indent"),
    "Outdent": Text("Indent less"),
    "Undo": Text("Undo"),
    "Find": Text("Find"),
    "Replace": Text("Replace with"),
    "next": Text("Next"),
    "previous": Text("Previous"),
    "by word": Text("Whole words"),
    "match case": Text("Match capitals"),
    "replace": Text("Replace"),
    "replace all": Text("Replace all"),
    "close": Text("Close"),
    "current match": Text("Found"),
    "on line": Text("on line"),
    "replaced match on line $": Text("Replaced on line $"),
    "replaced $ matches": Text("Replaced in $ places"),
}


def editor_words(language: str) -> str:
    """For web/runtime/widgets/editor.js, once on each page that has an editor."""
    groups = [
        {
            "word": word,
            "names": [
                {
                    "name": call.partition("(")[0],
                    "signature": call,
                    "help": translate(help, language),
                }
                for call, help in names.items()
            ],
        }
        for word, names in NAMES.items()
    ]
    groups.append({"word": "sketch", "names": completions(language)})
    phrases = {name: translate(words, language) for name, words in PHRASES.items()}
    return render("editor-words", language, words={"groups": groups, "phrases": phrases})
