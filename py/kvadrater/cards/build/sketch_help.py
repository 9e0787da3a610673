"""One sentence for each name of kvadrater.sketch. Its example is in sketch_examples.toml."""

from kvadrater.text.words import Text

GROUPS: dict[str, tuple[Text, dict[str, Text]]] = {
    "program": (
        Text("Functions that you write"),
        {
            "setup": Text("Runs once, before anything is drawn."),
            "draw": Text("Draws the picture, after setup and after every click, key and timer."),
            "mouse_pressed": Text("Runs at a click or a tap, and gets the point in whole numbers."),
            "mouse_dragged": Text("Runs each time the mouse or a finger moves while it is down."),
            "key_pressed": Text('Runs at a key, and gets its name, such as "a" or "ArrowUp".'),
        },
    ),
    "canvas": (
        Text("The canvas"),
        {
            "size": Text("Sets the width and height of the canvas, which are otherwise 400."),
            "background": Text("Paints the whole canvas in one colour, over all that was there."),
        },
    ),
    "shapes": (
        Text("Shapes"),
        {
            "rect": Text("Draws a rectangle from its top left corner; radius rounds the corners."),
            "circle": Text("Draws a circle with its centre at (x, y)."),
            "ellipse": Text("Draws an ellipse with its centre at (x, y)."),
            "line": Text("Draws a straight line between two points."),
            "triangle": Text("Draws a triangle between three points."),
            "text": Text("Writes a text or a number at (x, y), in the fill colour."),
            "image": Text(
                'Draws the picture "house", "boat" or "rocket", or a part of its 100 × 100.'
            ),
        },
    ),
    "pen": (
        Text("Colour and style"),
        {
            "fill": Text("Chooses the colour of the shapes and texts that follow."),
            "no_fill": Text("Leaves the shapes that follow empty inside."),
            "stroke": Text("Chooses the colour of lines and outlines."),
            "no_stroke": Text("Leaves the shapes that follow without an outline."),
            "stroke_weight": Text("Chooses how thick lines and outlines are."),
            "text_size": Text("Chooses how tall the letters are."),
            "text_align": Text(
                'Chooses which part of a text lies at its point: "left", "center" or "right", '
                'and "top", "center" or "bottom".'
            ),
        },
    ),
    "moving": (
        Text("Moving the pen"),
        {
            "translate": Text("Moves the point (0, 0), for the rest of this draw."),
            "rotate": Text("Turns all that follows clockwise round (0, 0), in degrees."),
            "push": Text("Remembers the pen's colours, place and direction."),
            "pop": Text("Brings the pen back to how it was at the last push."),
        },
    ),
    "page": (
        Text("Buttons and messages"),
        {
            "button": Text("Makes a button under the canvas, which calls your function."),
            "message": Text("Shows words by the canvas, and a screen reader reads them out."),
            "describe": Text("Tells someone who uses a screen reader what the canvas shows."),
        },
    ),
    "time": (
        Text("Timers and animation"),
        {
            "after": Text("Calls your function once, after so many milliseconds."),
            "frame_rate": Text("Makes draw run n times a second, up to 60; 0 stops it."),
        },
    ),
}
