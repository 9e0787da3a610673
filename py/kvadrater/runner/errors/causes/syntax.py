"""Syntax errors: slips in Python's own grammar."""

from kvadrater.runner.errors.mended_lines import (
    extra_colon,
    missing_def,
    misspelt_keyword,
    stray_branch,
    unfinished_above,
)
from kvadrater.runner.errors.rows import (
    KEYWORD,
    NAME,
    STORES,
    KnownError,
    line_has,
    mend,
    mended_by,
    seen,
    unshown,
    where,
)
from kvadrater.text.words import Text

OPENS_BLOCK = r"^\s*(?:if|elif|else|for|while|def|class|try|except|finally|with|match|case)\b"


SLIPS = [
    mend(
        r"^(\s*)import +(.+?) +from +([\w.]+)",
        r"\1from \3 import \2",
        Text("from comes first, and then import."),
    ),
    mend(
        r"^(\s*(?:from +\S+ +)?import +[\w., ]+)\(\)$",
        r"\1",
        Text("An import takes only the name, without brackets."),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("In an import, the names have commas between them."),
        where(r"\bimport\b", mended_by(r",? +(?:and|og) +", ", ")),
    ),
    mend(r"^(\s*(?:from|import) .*),$", r"\1", Text("The line has a comma too many.")),
    mend(
        r"(^\s*|: +)print(?!\w) *([^(=\s].*?);?$",
        r"\1print(\2)",
        Text("print needs brackets round what it shows."),
    ),
    seen(r"^\s*print +[\w\"']", Text("print needs brackets round what it shows.")),
    mend(
        r"\b(?P<name>range|input|len|forward|left|right) +([\w\"'][^:]*)",
        r"\1(\2)",
        Text("A call needs brackets round what it gives to {name}."),
    ),
    mend(
        rf"^(\s*(?:async +)?def +{NAME}) *((?:{NAME}, *)+{NAME}|) *:?$",
        r"\1(\2):",
        Text("A def line needs brackets after the name, even empty ones."),
    ),
    mend(
        rf"({OPENS_BLOCK}.*?)(?<!:) *;?$(?<!:)",
        r"\1:",
        Text("A colon is missing. Lines that start with def, if, else, for or while end with one."),
    ),
    mend(
        rf"({OPENS_BLOCK}[^:]*?) +(?=print\(|return\b|break$|continue$|pass$)",
        r"\1: ",
        Text("A colon is missing before what the line should do."),
    ),
    KnownError(
        SyntaxError,
        "expected 'except'",
        Text("A try block needs an except after it, starting at the same place as try."),
        lambda fault: None if misspelt_keyword(fault) and fault.tokens.endswith(":") else {},
    ),
    KnownError(
        SyntaxError,
        "",
        Text(
            "This {word} has no if to belong to. It must start at the same place as its if,"
            " with only indented lines between them. else comes last."
        ),
        stray_branch("if 1"),
    ),
    KnownError(
        SyntaxError,
        "^invalid syntax",
        Text("This {word} has no try to belong to. It must start at the same place as its try."),
        stray_branch("try"),
    ),
    seen(r"^\s*(?P<word>if|elif|while) *:", Text("{word} needs a condition before the colon.")),
    mend(
        rf"^(\s*for +{NAME}) +(?:= *)?(?=range\b|\w+:$)",
        r"\1 in ",
        Text("A for line needs the word in."),
    ),
    seen(
        r"^\s*for( *:| +(in\b|range\(|[\d\"']))",
        Text("A for line needs a variable and the word in, as in: for i in range(4):"),
    ),
    mend(
        r"(^\s*|: *)(?P<word>return|import) *(?:==?|:) *",
        r"\1\2 ",
        Text("Only a space comes between {word} and what follows it."),
    ),
    seen(
        rf"^\s*(?:(?:def|class) +(?={KEYWORD})|(?=\w+ *{STORES}))(?P<name>{KEYWORD})",
        Text("{name} is one of Python's own words, so it cannot be a name. Choose another."),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("{name} is one of Python's own words, so it cannot be a name. Choose another."),
        unshown(
            mended_by(
                rf"(?:(?<=[.(*])|(?<=, )|(?<=for ))(?P<name>{KEYWORD})"
                rf"(?= *(?:{STORES}|in\b|[,(]|\).*:$))",
                "x",
            )
        ),
    ),
    seen(
        r"^\s*(?P<word>def|class) *([(:\"']|\w+\.)",
        Text("After {word} comes a name, made of letters, digits and _."),
    ),
    seen(
        r"^\s*def +\w+ *\(([\w =]+,)* *([\d\"'(\[{]|\w* *[-+.](?!>))",
        Text(
            "A def line has only names in its brackets, with commas between. The values come"
            " when you call the function."
        ),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("One = stores a value. To compare two values, write ==."),
        where(
            rf"\b(if|elif|while|assert|return)\b(?!.*\belse\b.*=)|(?<![\w)\]])\( *\w+ *{STORES}",
            mended_by(STORES, "=="),
        ),
    ),
    mend(
        rf"^(\s*(?:if|elif|while) [^=]+){STORES}([^=:]+)$",
        r"\1==\2:",
        Text("To compare two values, write ==. The line also needs a colon at its end."),
    ),
    mend(r"^(\s*)else *: *if\b", r"\1elif", Text('For "else if", write elif.')),
    mend(
        r"^(\s*)(?:from|import) +([\w.]+) *\*$",
        r"\1from \2 import *",
        Text("from comes first, and then import."),
    ),
    mend(r"\b(range\([\w ]+):", r"\1, ", Text("range() has commas between its numbers.")),
    mend(
        r"\b(turtle|random|math|time) +(?=\w+\()",
        r"\1.",
        Text("A dot comes between a module and its function."),
    ),
    mend(
        rf"((?:^|,) *[\"']·*[\"']|\{{ *[\w\"'·]+|(?<=[\w\"'\]]), *\w+(?=.*\}})) *{STORES} *",
        r"\1: ",
        Text("A dictionary has a colon between a key and its value, not =."),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("Python does not know the word {word}, but {keyword} fits here."),
        misspelt_keyword,
    ),
    mend(
        r"(?<=\b(?:print|input)\()(\w[\w ,]*[!?]"
        r"|[^\W\d]+(?: (?!(?:and|or|not|if|in|is)\b)[^\W\d]+){2,}[.:]?)(?=\)$)",
        r'"\1"',
        Text("Words to show need quotation marks round them."),
    ),
    mend(
        r"^(\s*)(?=[A-ZÆØÅ]\w+(,? \w+)+[.:!?]?$)",
        r"\1# ",
        Text("A line that is meant for people, and not for Python, starts with #."),
    ),
    KnownError(SyntaxError, "", Text("A function starts with def and a space."), missing_def),
    *(
        KnownError(
            SyntaxError,
            "",
            text,
            where(
                rf"^\s*(def +)?(?![\w ]*{KEYWORD}){NAME}{sign}(?!(?<=-)\d)",
                mended_by(rf"(?<=\w){sign}(?=\w[\w{sign}]*(?:{STORES}| =[^=]|\(.*:$))", "_"),
            ),
        )
        for sign, text in [
            (" ", Text("A name cannot have a space in it. Use _ instead.")),
            (
                "-",
                Text(
                    "A name cannot have a hyphen in it, since Python reads that as minus. Use _"
                    " instead."
                ),
            ),
        ]
    ),
    mend(
        rf"^(\s*)([^=]+?) *{STORES} *({NAME})$",
        r"\1\3 = \2",
        Text("The name that gets a value stands to the left of =, and the value to the right."),
    ),
    KnownError(
        SyntaxError,
        "cannot assign to function call",
        Text(
            "A call cannot be given a value with =. For a place in a list, use square brackets."
            " To compare, write ==."
        ),
        line_has(STORES),
    ),
    KnownError(
        SyntaxError,
        "cannot assign to (?!__debug__)|illegal expression for augmented|cannot contain assignment",
        Text(
            "= stores a value in a name, so a name must stand to the left of it. To compare,"
            " write ==."
        ),
        line_has("="),
    ),
    KnownError(
        SyntaxError,
        "cannot delete",
        Text("del removes a variable, or a place in a list or a dictionary, and nothing else."),
    ),
    KnownError(
        SyntaxError,
        "around the comprehension target",
        Text("Several values before for need round brackets of their own: [(x, y) for x in items]"),
    ),
    KnownError(
        SyntaxError,
        "Generator expression must be",
        Text("Next to other values, a for expression needs brackets of its own."),
    ),
    KnownError(
        SyntaxError,
        "exception types must be parenthesized",
        Text("Several errors after except need brackets round them."),
    ),
    KnownError(
        SyntaxError,
        "too many (statically )?nested",
        Text("There are more blocks or brackets inside each other than Python allows."),
    ),
    mend(
        r"\blambda *\(([\w, ]*)\)",
        r"lambda \1",
        Text("lambda has no brackets round its parameters."),
    ),
    KnownError(
        SyntaxError,
        "expected 'else' after",
        Text("An if in the middle of a line needs an else too: a if condition else b"),
    ),
    KnownError(
        SyntaxError,
        "after dictionary key",
        Text("Each key in a dictionary needs a colon and a value after it."),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("A comma has no value before it. Put one in, or remove the comma."),
        unshown(mended_by(r"(?<=[,(\[]) *,", "x,")),
    ),
    mend(r"(?<=:) *;$", "", Text("No semicolon comes after the colon.")),
    KnownError(SyntaxError, "", Text("The line has a colon too many."), extra_colon),
    KnownError(
        SyntaxError,
        "",
        Text("Something is missing after {sign}."),
        unshown(
            mended_by(
                r"(?P<sign>[-+*/%<>=!]+|\b(?:and|or|not|in|import)\b|(?<=[^\d.])\.)"
                r"(?= *(?:$|:$|[)\]]))",
                r"\1 x",
            )
        ),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("The signs {left} and {right} stand together, with no value between them."),
        unshown(mended_by(r"(?P<left>\*\*|//|[-+*/%]) *(?=(?P<right>\*\*|//|[*/%]))", r"\1 x ")),
    ),
    KnownError(
        SyntaxError,
        "",
        Text("A dot needs a name after it. Put one in, or remove the dot."),
        unshown(mended_by(r"(?<=\w)\.(?=[(\[])", ".x")),
    ),
    KnownError(
        SyntaxError,
        "",
        Text(
            "{word} stands between two texts. To join them, put commas between. To have"
            " quotation marks inside a text, use the other kind round it."
        ),
        unshown(mended_by(rf"(?<=[\"']) *(?P<word>{NAME}(?: \w+)*) *(?=[\"'])", "+x+")),
    ),
    KnownError(
        SyntaxError,
        "",
        Text(
            "Nothing stands between {left} and {right}. Two values need a comma or a sign such"
            " as + or * between them. Words to show need quotation marks, and a name has no"
            " spaces."
        ),
        unshown(
            mended_by(
                rf"(?P<left>{NAME}|\b\d+\b|[)\]]|\"·*\"|'·*') *"
                rf"(?=(?P<right>{NAME}(?![\"'])|\b\d+|(?<![frb])(?:\"·*\"|'·*')))",
                r"\1,",
            )
        ),
    ),
    KnownError(
        SyntaxError,
        "forgot a comma",
        Text("A comma is missing at the end of the line."),
        mended_by("$", ","),
    ),
    KnownError(
        SyntaxError, "", Text("A comma is missing at the end of line {line}."), unfinished_above
    ),
    KnownError(
        SyntaxError,
        "invalid character '(?P<sign>.)'",
        Text("The character {sign} can only stand inside a text or a comment."),
    ),
    seen(
        r"(?P<sign>[$?])", Text("The character {sign} can only stand inside a text or a comment.")
    ),
]
