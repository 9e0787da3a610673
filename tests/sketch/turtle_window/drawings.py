"""Drawings that real Tk has made too. To make tk.json again, on a Python that has Tk:

xvfb-run -s "-screen 0 1280x1024x24 -dpi 96" python tests/sketch/turtle_window/drawings.py
"""

import json
from pathlib import Path

RECORD = Path(__file__).with_name("tk.json")
DRAWINGS = {
    "fills": """
pensize(3); color("red", "gold"); begin_fill()
for _ in range(5): forward(160); right(144)
end_fill(); penup(); goto(-110, -150); pendown()
color("DarkOrchid4", "light blue"); begin_fill(); circle(60); end_fill()
penup(); goto(-170, 60); pendown(); colormode(255); fillcolor(30, 160, 90); begin_fill()
forward(100); pencolor("gray50"); left(120); forward(100); end_fill()
""",
    "circles": """
bgcolor("midnight blue")
for n, colour in enumerate(["tomato", "#fc0", "SpringGreen2"]):
    pencolor(colour); pensize(1 + 3 * n); circle(30 + 20 * n); left(120)
circle(-50, 180); dot(30, "white"); penup(); goto(-150, 120); dot(); pendown(); circle(30, steps=5)
""",
    "text": """
penup(); goto(0, 170); pendown(); goto(0, -170); penup()
for y, align in [(120, "left"), (80, "center"), (40, "right")]:
    goto(0, y); dot(4, "red"); write("Hello world", align=align, font=("Arial", 18, "normal"))
goto(0, -40); color("blue"); write("Two\\nlines here", align="center", font=("Arial", 16, "bold"))
goto(-180, -90); write("Score: 10", font=("Courier", 20, "italic"))
goto(-180, -140); write("Times and tides", font=("Times", 20)); goto(40, -140); write("small")
""",
    "stamps": """
penup(); color("black", "orange")
for n, name in enumerate(["arrow", "turtle", "circle", "square", "triangle", "classic"]):
    shape(name); goto(60 * n - 150, 120); left(20); stamp()
shape("turtle"); shapesize(3, 2, 4); tilt(30); goto(-100, 0); gone = stamp()
goto(-20, 0); stamp(); clearstamp(gone)
flag = Shape("compound")
flag.addcomponent([(0, 0), (20, 0), (20, 20), (0, 20)], "red", "navy")
flag.addcomponent([(5, 5), (15, 5), (10, 15)], "white")
register_shape("flag", flag); shape("flag"); goto(60, -90); stamp(); goto(-100, -100)
""",
    "turtles": """
a, b = Turtle("turtle"), Turtle("square")
a.color("red"); b.color("blue"); a.pensize(12); b.pensize(12)
b.penup(); b.goto(50, -80); b.left(90); b.pendown(); b.forward(160); a.forward(120)
a.left(90); a.forward(50); a.write("no"); a.circle(20); a.undo(); a.undo()
c = a.clone(); c.color("green"); c.left(90); c.forward(200); b.hideturtle()
""",
    "world": """
setworldcoordinates(-1, -2, 7, 10); tracer(0); goto(6, 0); home()
for n in range(61): goto(n / 10, (n / 20) ** 2)
update()
""",
}


def program(name):
    return f"from turtle import *\nsetup(400, 400); delay(0)\n{DRAWINGS[name]}"


def visible_items(canvas):
    def colour(item, option):
        name = canvas.itemcget(item, option)
        return name and "#" + bytes(part >> 8 for part in canvas.winfo_rgb(name)).hex()

    for item in canvas.find_all():
        kind, points = canvas.type(item), [round(n, 2) for n in canvas.coords(item)]
        if kind == "text":
            yield [kind, canvas.bbox(item), colour(item, "fill"), canvas.itemcget(item, "text")]
        elif kind != "image":
            colours = [colour(item, "fill"), colour(item, "outline") if kind == "polygon" else ""]
            if any(colours):
                yield [kind, points, *colours, float(canvas.itemcget(item, "width"))]


def record():
    import turtle

    found = {}
    for name in DRAWINGS:
        turtle.clearscreen()
        exec(program(name), {})
        found[name] = list(visible_items(turtle.getcanvas()))
    lines = Path("/etc/X11/rgb.txt").read_text().splitlines()[1:]
    names = [line.split(maxsplit=3)[3] for line in lines if "Debian" not in line]
    rgb = turtle.getcanvas().winfo_rgb
    found["colours"] = {name: bytes(part >> 8 for part in rgb(name)).hex() for name in names}
    rows = (f"{json.dumps(name)}: {json.dumps(items)}" for name, items in found.items())
    RECORD.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    record()
