"""The subjects of generated pictures. Each comes out in different proportions every time.

Adding, reordering or redrawing one changes the puzzle of every seed, the daily puzzle's included.
"""

from nonogram._create.motifs.animals import ANIMALS
from nonogram._create.motifs.scenery import SCENERY
from nonogram._create.motifs.things import THINGS

MOTIFS = (*ANIMALS, *SCENERY, *THINGS)
