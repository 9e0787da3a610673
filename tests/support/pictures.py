"""Pictures as a phone saves them."""

import io

from PIL import Image, PngImagePlugin

SECRET = b"Storgata 1"


def with_camera_data(picture, form, orientation=1, **options):
    """The secret is in each place that the format has for such things."""
    exif, texts, data = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif[0x0112], exif[0x010F] = orientation, SECRET.decode()
    exif[0x8825] = {1: "N", 2: (59.0, 54.0, 50.0)}
    texts.add_text("Location", SECRET)
    extras = {"exif": exif.tobytes(), "xmp": SECRET, "comment": SECRET, "pnginfo": texts}
    picture.save(data, form, **extras, **options)
    return data.getvalue()
