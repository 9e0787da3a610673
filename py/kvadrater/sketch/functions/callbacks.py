"""The functions that a program writes and we call. These only say how each must look."""

__all__ = [
    "setup",
    "draw",
    "mouse_pressed",
    "mouse_dragged",
    "mouse_released",
    "key_pressed",
    "key_released",
]


def setup() -> None:
    """Runs once, before anything is drawn.

    Example:
        def setup():
            size(300, 150)
            fill("tomato")

        def draw():
            circle(150, 75, 100)
    """


def draw() -> None:
    """Draws the picture, after setup and after every click, key and timer, or at the frame_rate.

    Example:
        import random

        def setup():
            size(300, 150)
            message("Click to draw again.")

        def draw():
            background("ivory")
            fill("teal")
            circle(150, 75, random.randint(20, 140))

        def mouse_pressed(x, y):
            pass
    """


def mouse_pressed(x: int, y: int) -> None:
    """Runs at a click or a tap, and gets the point in whole numbers.

    Example:
        dots = [(150, 75)]

        def setup():
            size(300, 150)
            message("Click on the canvas.")

        def draw():
            background("ivory")
            fill("tomato")
            for x, y in dots:
                circle(x, y, 20)

        def mouse_pressed(x, y):
            dots.append((x, y))
    """


def mouse_dragged(x: int, y: int) -> None:
    """Runs each time the mouse or a finger moves while it is down.

    Example:
        ball = [150, 75]

        def setup():
            size(300, 150)
            message("Drag the ball.")

        def draw():
            background("ivory")
            fill("orange")
            circle(ball[0], ball[1], 50)

        def mouse_dragged(x, y):
            ball[0] = x
            ball[1] = y
    """


def mouse_released(x: int, y: int) -> None:
    """Runs when the mouse button or the finger is let go.

    Example:
        end = [150, 75]

        def setup():
            size(300, 150)
            message("Press, move and let go.")

        def draw():
            background("ivory")
            line(0, 0, end[0], end[1])

        def mouse_released(x, y):
            end[0] = x
            end[1] = y
    """


def key_pressed(key: str) -> None:
    """Runs at a key, and gets its name, such as "a" or "ArrowUp".

    Example:
        x = 150

        def setup():
            size(300, 150)
            message("Click on the canvas, and use the arrow keys.")

        def draw():
            background("ivory")
            fill("royalblue")
            circle(x, 75, 40)

        def key_pressed(key):
            global x
            if key == "ArrowLeft":
                x -= 10
            if key == "ArrowRight":
                x += 10
    """


def key_released(key: str) -> None:
    """Runs when a key is let go.

    Example:
        diameter = 40

        def setup():
            size(300, 150)
            message("Click on the canvas, and hold the space bar.")

        def draw():
            background("ivory")
            fill("teal")
            circle(150, 75, diameter)

        def key_pressed(key):
            global diameter
            diameter = 120

        def key_released(key):
            global diameter
            diameter = 40
    """
