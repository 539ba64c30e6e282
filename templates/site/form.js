// Writes a form from what was clicked, and offers it for sending. A game's orders.js or join.js
// calls `orderPage` or `entryPage` with its own part. No rule is known here: choices come as data.
"use strict";

const $ = (id) => document.getElementById(id);
const data = (id) => JSON.parse($(id).textContent);
const parts = data("form-parts");

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const tidy = (text) => text.normalize("NFC").replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "").replace(/\s+/g, " ").trim();

/** `lines` are pairs of a key and a value, or a whole line alone; those without a value are left out. */
function offer(lines, problems) {
  $("problems").replaceChildren(...[...new Set(problems)].map((text) => make("li", {}, text)));
  $("ready").hidden = problems.length > 0;
  const written = [[parts.keys.game, parts.id], ...lines].filter((line) => line.at(-1)).map((line) => line.join(": "));
  const text = problems.length ? "" : [parts.start, ...written, parts.end, ""].join("\n");
  const subject = parts.id ? `[${parts.id}] ${parts.subject}` : parts.subject;
  const address = encodeURIComponent(parts.address).replace("%40", "@");
  Object.assign($("text"), { value: text, rows: Math.min(22, written.length + 3) });
  $("mail").href = `mailto:${address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(text.replaceAll("\n", "\r\n"))}`;
  $("download").href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  $("copied").textContent = "";
}

$("copy").onclick = async () => {
  $("text").select();
  // The clipboard is closed to pages served over plain http, where the old command still works.
  const copied = await navigator.clipboard?.writeText($("text").value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) $("copied").textContent = parts.says.copied;
};

function watch(update) {
  $("asking").hidden = false;
  for (const kind of ["input", "change", "click"]) $("asking").addEventListener(kind, update);
  update();
}

/** `choose(seat)` lays out that seat's choices; `read()` gives their `lines` and any `problems`. */
function orderPage(choose, read) {
  let seat = 0;
  $("seat").value = new URLSearchParams(location.hash.slice(1)).get("seat") ?? "";
  if ($("seat").selectedIndex < 0) $("seat").value = "";
  watch(() => {
    const chosen = Number($("seat").value);
    if (chosen && chosen !== seat) choose(chosen);
    seat = chosen;
    $("chosen").hidden = $("sending").hidden = !seat;
    $("no-password").hidden = !parts.id || Boolean(tidy($("password").value));
    if (!seat) return;
    const { lines, problems = [] } = read(), press = tidy($("press").value);
    offer([
      [parts.keys.team, parts.names[seat - 1]],
      [parts.keys.turn, $("seat").selectedOptions[0].dataset.turn],
      [parts.keys.password, tidy($("password").value)],
      ...lines,
      [parts.keys.press, /^([^\p{L}\p{N}]|null$)/u.test(press) ? JSON.stringify(press) : press],
    ], problems);
  });
}

const alike = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true }).compare;

/** Why this field's name would be refused, if it would. `unfit` is a further pattern of signs. */
function nameProblems(field, others, unfit = /$./) {
  const name = tidy(field.value), sign = name.match(new RegExp(parts.not_in_names)) ?? name.match(unfit);
  let problem = "";
  if (!alike(name, "")) problem = parts.says.no_name;
  else if (sign) problem = parts.says.bad_sign.replace("%", () => sign[0].trim());
  else if (others.some((other) => !alike(name, other))) problem = parts.says.taken.replace("%", () => name);
  field.ariaInvalid = Boolean(name && problem);
  return problem ? [problem] : [];
}

/** `read()` gives the game's own `lines` and any `problems`. */
function entryPage(read) {
  $("sending").hidden = false;
  watch(() => {
    const { lines, problems = [] } = read();
    offer([
      [parts.keys.team, tidy($("name").value)],
      [parts.keys.email, $("email").value],
      [parts.keys.language, $("language").value],
      ...lines,
    ], [
      ...nameProblems($("name"), parts.id ? parts.names : []),
      ...($("email").validity.valid ? [] : [parts.says.bad_email]),
      ...problems,
    ]);
  });
}
