// Gives the lines of the game's own entry fields.
"use strict";
entryPage(() => ({ lines: [] }));
