"""Syntax errors that are right somewhere else: in JavaScript, Scratch, Norwegian or mathematics."""

from kvadrater.runner.errors.rows import NAME, STORES, KnownError, mend, mended_by, seen, unshown
from kvadrater.text.words import Text

OTHER_LANGUAGES = [
    seen(
        r"^(>>>|\.\.\.) +\w",
        Text("This line starts with a mark from Python's prompt, which is not code. Remove it."),
    ),
    seen(
        r"^\s*[!%]?(py(thon)?3? +-m +)?(pip3?|conda) +install\b",
        Text(
            "That is a command for a terminal, not Python, and nothing can be installed here."
            " Python's own modules, turtle, numpy, matplotlib and kvadrater need only an import."
        ),
    ),
    seen(
        r"^\s*py(thon)?3? +(-\w +\w|\S+\.py\b)",
        Text(
            "That is a command for a terminal, not Python. Here you write the program itself,"
            " and press Run."
        ),
    ),
    seen(
        rf"^\s*(//|/\*|<!--)|;\s*//|\s// *{NAME}( +\w+){{2,}}\.?$",
        Text("A comment in Python starts with #."),
    ),
    seen(
        rf"^\s*(function|func|void|define|funksjon) +(?P<name>{NAME}) *\(",
        Text("A function starts with def, and the line ends with a colon: def {name}():"),
    ),
    seen(
        r"^\s*for *\(.*;.*;|^\s*for +\w+ *(=|from |fra ).* (to|til) "
        r"|^\s*for .* in +\d+ *(\.\.|to |til )",
        Text("Python counts with range(). This goes from 0 to 9: for i in range(10):"),
    ),
    seen(
        rf"^\s*(for ?each\b|for hver\b) *\(?{NAME} +(?!in\b.*:$)"
        r"|^\s*for *\(?((let|const|var) )?\w+ +(of|i) ",
        Text("A loop over a list is written like this: for item in items:"),
    ),
    mend(
        rf"^(\s*)(?P<word>let|var|const|int|float|double|str|[Ss]tring|bool) +({NAME} *(:?=|;|$))",
        r"\1\3",
        Text("Python needs no {word} to make a variable. The name, = and a value are enough."),
        certain=True,
    ),
    seen(
        r"^\s*(\} *)?(if|else|elif|for|while|def|class|try|do)\b(.*[\w)])?(?<!\bin) *\{$"
        r"|^\s*(if|while) *\(.*\) *\{",
        Text(
            "Python has no curly brackets round a block. End the line with a colon, and indent"
            " the lines that belong to it."
        ),
    ),
    mend(r"^(\s*)(else *if|elsif)\b", r"\1elif", Text('For "else if", write elif.'), certain=True),
    mend(
        r"^(\s*)else(?= *[^:\s].*:$)",
        r"\1elif",
        Text("else takes no condition. To test something more, write elif."),
    ),
    mend(r" *&& *", " and ", Text("Python writes and, not &&."), certain=True),
    mend(r" *\|\| *", " or ", Text("Python writes or, not ||.")),
    mend(
        r"([=!]=)=",
        r"\1",
        Text("Python compares with == and !=, which have two signs each."),
        certain=True,
    ),
    mend(r"<>|\bnot *==?|=/=|=!(?= |\d)", "!=", Text('"Not equal" is written !=.')),
    mend(
        r"(?<![\w)\]])!(?!=) *", "not ", Text("Python writes not, where other languages write !.")
    ),
    mend(
        r"(?<=[\w\]]) *([+-])\1 *;?$", r" \1= 1", Text("Python has no ++ or --. Use += 1 or -= 1.")
    ),
    seen(
        r"(?<![\w)])\([\w, ]*\) *=>|= *(\w+) *=>.*\b\1\b",
        Text("Python has no arrow functions. Use def, or write lambda x: x + 1."),
    ),
    seen(r"[\w)\]] *\?.+:.", Text("Python has no ? for choosing. Write: a if condition else b")),
    seen(
        r"`.*`",
        Text(
            'A text goes in quotation marks, not in `. To put a value in it, write f"Hi, {{name}}".'
        ),
    ),
    mend(rf"\bnew +(?={NAME})", "", Text("Python makes an object without new.")),
    mend(r"^(\s*)throw +(new +)?", r"\1raise ", Text("Python writes raise, not throw.")),
    seen(r"^\s*(\} *)?catch\b.*[:{]$", Text("Python writes except, not catch.")),
    seen(r"^\s*switch\b *[\w(].*[:{]$", Text("Python has no switch. Use if, elif and else.")),
    mend(r" +(?P<word>then|do|så) *:?$", ":", Text("A colon takes the place of {word}.")),
]

SCRATCH_AND_NORWEGIAN = [
    mend(
        r"(?i)^(\s*)(?:repeat until|gjenta til|until) +(.+?):?$",
        r"\1while not (\2):",
        Text("Python repeats while something is true, not until it is."),
    ),
    mend(
        r"(?i)^(\s*)(?:forever|(?:gjenta )?for alltid|repeat forever|repeat|loop|do) *:$",
        r"\1while True:",
        Text("A loop without an end is written with while True."),
    ),
    mend(
        r"(?i)^(\s*)(?:repeat|gjenta)\b *\(?(\w+)\)?(?: times| ganger)? *:?$",
        r"\1for i in range(\2):",
        Text("Python repeats with for and range()."),
    ),
    mend(
        r"^(\s*)(?:set|sett) +(\w+) +(?:to|til) ",
        r"\1\2 = ",
        Text("A variable gets its value with =."),
    ),
    mend(
        r"^(\s*)(?:change|endre) +(\w+) +(?:by|med) ",
        r"\1\2 += ",
        Text("To add to a variable, use +=."),
    ),
    seen(
        r"(?i)^\s*(?P<word>(hvis|dersom|mens|så lenge)(?= .*:$)|ellers(?=.*:$)"
        r"|(returner|importer)(?= +\w))",
        Text(
            "Python's own words are English, so it cannot read {word}. It knows if, elif, else,"
            " while, return and import."
        ),
    ),
    *(
        mend(
            rf"(?<= )(?P<word>{word})(?= )",
            english,
            Text("Python's own words are English, so it cannot read {word}."),
        )
        for word, english in [("og", "and"), ("eller", "or"), ("ikke", "not")]
    ),
]

MATHEMATICS = [
    mend(r"=([<>])", r"\1=", Text("In <= and >=, the = comes last.")),
    mend(
        r"([=!<>+\-*/](?= +=)|\*(?= +\*)|/(?= +/)) +",
        r"\1",
        Text("Signs such as ==, <=, += and ** have no space inside."),
    ),
    mend(
        rf"({NAME})( *[<>=!]=? *[\w.\"'·-]+ +(?:and|or) +)(?=[<>]|[=!]=)",
        r"\1\2\1 ",
        Text("Each side of and or or needs a whole comparison."),
    ),
    mend(
        rf"^(\s*)([a-z]\([a-z](?:, *[a-z])*\)) *{STORES} *",
        r"\1def \2: return ",
        Text("A function is made with def and return, not with =."),
    ),
    seen(
        r"^\s*(def +|class +|for +)(?P<name>\d+[^\W\d]\w*)",
        Text("A name cannot start with a digit, as {name} does."),
    ),
    seen(
        rf"^\s*(?P<name>\d+[^\W\d]\w*) *{STORES}",
        Text("A name cannot start with a digit, as {name} does."),
    ),
    mend(
        r"(?<=[\d)]) *x *(?=\d)(?<!\b0x)|(?<=[\w)]) +x +(?=[\w(])|(?<=[\w)]) *· *(?=[\w(])",
        " * ",
        Text("Python multiplies with *."),
    ),
    mend(
        r"(?<![\w.])(\d+(?:\.\d+)?) ?(?P<unit>kr|cm|mm|km|kg|px|grader|degrees)\b",
        r"\1",
        Text("A number has no unit in Python. Leave out {unit}."),
    ),
    mend(
        r"(?<![\w.])(?!0[xobXOB]|[\d.]+(?:e-?\d|[ji]\b))(\d+(?:\.\d+)?)(?=[^\W\d_])",
        r"\1 * ",
        Text(
            "A number cannot stand right before a name. To multiply, write *. A name cannot"
            " start with a digit."
        ),
    ),
    mend(r"(?<=\d) (?=\d{3}\b)(?<!\d{4} )(?=0)", "", Text("A number has no spaces in it.")),
    mend(
        r"^([^,]*(?<![\w.])\d+),(?=0\d+[^,]*$)",
        r"\1.",
        Text("Python writes decimals with a point, not a comma."),
    ),
    mend(
        r"(?<![\w.])0[0_]*(?=[1-9][\d_]*\b(?!\.))", "", Text("A whole number cannot start with 0.")
    ),
    KnownError(
        SyntaxError,
        "",
        Text(
            "A number is missing after %, which gives the remainder of a division, as in 370 % 360."
            " If you meant per cent: {number} per cent of x is x * {number} / 100."
        ),
        unshown(mended_by(r"(?<![\w.])(?P<number>\d+(?:\.\d+)?) ?%(?= *($|[)\]*,:]))", r"\1 % 1")),
    ),
    mend(
        r"(?<=[\w\"')\]]) *; *(?=.*[)\]}])",
        ", ",
        Text("Values have commas between them, not semicolons."),
    ),
    mend(r"^(\s*\w+ *):=", r"\1=", Text("A variable gets its value with =.")),
    mend(r"(?<=[\w)]) +mod +", " % ", Text("The remainder of a division is written with %.")),
    mend(
        r"\b(\d+|[a-z])!(?!=)",
        r"math.factorial(\1)",
        Text("Python has no ! for factorials, but the module math has a function."),
    ),
    mend(r"\|([^|]+)\|", r"abs(\1)", Text("The absolute value is written with abs().")),
    mend(
        r"^(\s*(?:\w+ *= *|print\()[\w .+*()-]*[\w)])(?!:\d\d$) *: *(?=[\w(])",
        r"\1 / ",
        Text("Python divides with /, not with a colon."),
    ),
]
