"""The built-in puzzles. Links name the letter sets, so add to them but never change one."""

# (first number, step)
NUMBERS = [(2, 2), (1, 2), (-4, 1), (0.5, 0.5), (5, 5), (-10, 2), (0.1, 0.1)]

SENTENCES = {
    "en": [
        "A square has four equal sides and four right angles.",
        "Read the code before you try to change it.",
        "Three left turns make one right turn.",
        "A loop does the same thing again and again.",
        "The shortest way is not always the first one you see.",
        "Every row must have the same sum.",
    ],
    "nb": [
        "Et kvadrat har fire like lange sider.",
        "Les koden før du prøver å endre den.",
        "En løkke gjør det samme om og om igjen.",
        "Alle radene skal ha den samme summen.",
        "Det er bedre å spørre enn å gjette.",
        "En variabel er et navn som husker en verdi.",
    ],
}

# Four words of four letters, each with its clue.
LETTERS = {
    "en": {
        "animals": {
            "FROG": "It was once a tadpole",
            "WOLF": "It howls at night",
            "SEAL": "It barks, swims and has flippers",
            "GOAT": "Its young one is a kid",
        },
        "code": {
            "LOOP": "It repeats some lines",
            "LIST": "It lives between [ and ]",
            "TRUE": "The value of 1 < 2",
            "ELSE": "What to do when the if fails",
        },
        "weather": {
            "SNOW": "It falls in flakes",
            "RAIN": "It falls in drops",
            "WIND": "It fills a sail",
            "HAIL": "It falls as balls of ice",
        },
        "maths": {
            "HALF": "One of two equal parts",
            "CUBE": "The shape of a die",
            "EVEN": "What 2, 4 and 6 are",
            "ZERO": "It comes just before one",
        },
        "food": {
            "MILK": "A cow gives it",
            "RICE": "White grains, eaten with curry",
            "SOUP": "You eat it with a spoon",
            "CAKE": "It has candles on a birthday",
        },
        "body": {
            "HAND": "It has five fingers",
            "NOSE": "You smell with it",
            "KNEE": "Where your leg bends",
            "HAIR": "You comb it",
        },
    },
    "nb": {
        "dyr": {
            "GEIT": "Ungen hennes heter kje",
            "LØVE": "Dyrenes konge",
            "HEST": "Den vrinsker",
            "MÅKE": "Den stjeler isen din på brygga",
        },
        "skole": {
            "LÆRE": "Det du går på skolen for å gjøre",
            "PULT": "Bordet til eleven",
            "TALL": "Sju er et slikt",
            "KODE": "Det en programmerer skriver",
        },
        "natur": {
            "TÅKE": "En sky helt nede på bakken",
            "HØST": "Årstiden da bladene faller",
            "TRÆR": "Skogen er full av dem",
            "REGN": "Det faller i dråper",
        },
        "matte": {
            "HALV": "Én av to like deler er en slik",
            "KUBE": "Formen til en terning",
            "REST": "Det som blir til overs når du deler",
            "NULL": "Tallet rett før én",
        },
        "mat": {
            "MELK": "Den kommer fra kua",
            "BRØD": "Du skjærer det i skiver",
            "EPLE": "En rund frukt, rød eller grønn",
            "KAKE": "Den har lys på bursdagen",
        },
        "kropp": {
            "HÅND": "Den har fem fingre",
            "NESE": "Du lukter med den",
            "HODE": "Her sitter lua",
            "TANN": "Du pusser den morgen og kveld",
        },
    },
}
