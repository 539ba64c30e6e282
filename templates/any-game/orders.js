// With nothing to click, the orders are typed.
"use strict";
orderPage(
  () => ($("typed").value = ""),
  () => ({ lines: $("typed").value.split("\n").map((line) => [tidy(line)]) }),
);
