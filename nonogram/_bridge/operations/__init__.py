"""One module for each thing that the page can ask, named as the page names it.

Each has a function `run(request)`, which returns its answer or a `Task` for it. An operation with
progress to show takes a `Report` as well. The build derives the page's types from the annotations.
"""
