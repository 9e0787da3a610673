"""Plotting programs, and what can be measured of their figures in either matplotlib."""

import os
import re
import tempfile
from pathlib import Path

import numpy as np

_PIECES = re.split(r"(?m)^## (.*)\n", Path(__file__).with_name("programs.txt").read_text("utf-8"))
PROGRAMS = dict(zip(_PIECES[1::2], _PIECES[2::2], strict=True))


def figures_of(code, take):
    """Run the program, and give what `take` makes of each figure that it shows."""
    import matplotlib.pyplot as plt
    import pylab

    found, real_show, folder = [], plt.show, Path.cwd()

    def show():
        found.extend(take(plt.figure(number)) for number in plt.get_fignums())
        plt.close("all")

    plt.close("all")  # another test may have left a figure
    plt.show = pylab.show = show
    with tempfile.TemporaryDirectory() as scratch, plt.rc_context(), np.errstate():
        os.chdir(scratch)
        try:
            exec(code, {})
        finally:
            os.chdir(folder)
            plt.show = pylab.show = real_show
    return found


def facts(figure):
    """What must be equal, the data that must be close, and places in parts of the figure."""
    figure.canvas.draw()
    same, data, places = [], [], []

    def place(artist):
        places.append(artist.get_window_extent().transformed(figure.transFigure.inverted()).extents)

    for axes in figure.axes:
        place(axes)
        same += [axes.name, axes.get_title(), len(axes.get_children())]
        for axis in axes.xaxis, axes.yaxis:
            ticks = [label.get_text() for label in axis.get_ticklabels()]
            same += [axis.get_scale(), axis.get_label_text(), ticks, axis.offsetText.get_text()]
            data += [axis.get_view_interval(), axis.get_ticklocs(), axis.get_ticklocs(minor=True)]
        if legend := axes.get_legend():
            same.append([text.get_text() for text in legend.get_texts()])
            place(legend)
        for text in axes.title, axes.xaxis.label, axes.yaxis.label, *axes.texts:
            same.append(text.get_text())
            if text.get_text():
                place(text)
        for patch in axes.patches:
            place(patch)
        data += [line.get_xydata() for line in axes.lines]
        data += [image.get_array() for image in axes.images]
        data += [points.get_offsets() for points in axes.collections]
    return same, [np.ma.filled(np.ma.asarray(one, float), np.nan) for one in data], places


def facts_in(code):
    return figures_of(code, facts)


def pixels_in(code):
    def pixels(figure):
        figure.canvas.draw()
        return np.array(figure.canvas.buffer_rgba())

    return figures_of(code, pixels)
