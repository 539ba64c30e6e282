"use strict";
entryPage(() => ({ lines: [[$("colour").name, $("colour").value]] }));
