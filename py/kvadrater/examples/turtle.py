"""Draw a square with turtle, and then a flower of squares."""

import turtle


def square(side: float) -> None:
    for _ in range(4):
        turtle.forward(side)
        turtle.left(90)


turtle.shape("turtle")
turtle.pensize(2)
square(100)

# Turn a little before each new square. Try other numbers!
turtle.speed(10)
for colour in ["crimson", "royalblue", "darkorange"] * 4:
    turtle.color(colour)
    turtle.left(30)
    square(70)
turtle.done()
