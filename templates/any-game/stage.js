// Sets the `stage` macro's markup as a frame of the replay has it.
"use strict";

function draw() {}
