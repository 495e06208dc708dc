"""PyScript runs this. It is compiled at every start, so the work is in the modules beside it."""

from js import window

from web.stage import Stage

Stage(window).open()
