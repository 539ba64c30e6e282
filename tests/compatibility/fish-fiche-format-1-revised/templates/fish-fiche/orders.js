// A cell, then one of the moves that the rules gave for it.
"use strict";
{
  const choices = data("choices"), cells = [...$("cells").children], says = $("advice").dataset;
  let own, cell, picked, slot;

  const refresh = () => {
    cells.forEach((button, index) => {
      button.disabled = !own.moves.some((move) => move.cell === index);
      button.ariaPressed = index === cell;
    });
    for (const button of $("ways").children) button.ariaPressed = button.value === picked[slot]?.text;
    $("picked").replaceChildren(...picked.map((move) => make("li", {}, move.text)));
    $("more").hidden = !picked.length;
    // One replacement goes with every choice, so it must suit them all.
    const allowed = (picked[0]?.replace ?? []).filter((name) => picked.every((move) => move.replace.includes(name)));
    const kept = $("replace").value;
    $("replace").replaceChildren($("replace").options[0], ...allowed.map((name) => new Option(name, name, false, name === kept)));
    $("replace").parentNode.hidden = !allowed.length;
  };

  const open = (index) => {
    cell = index;
    $("ways").replaceChildren(...own.moves.filter((move) => move.cell === cell).map((move) => {
      const onclick = () => {
        picked[slot] = move;
        refresh();
      };
      return make("button", { type: "button", className: "button", value: move.text, onclick }, move.label);
    }));
    refresh();
  };

  const restart = () => {
    [picked, slot] = [[], 0];
    open(null);
  };

  cells.forEach((button, index) => (button.onclick = () => open(index)));
  $("again").onclick = restart;
  $("fallback").onclick = () => {
    slot = picked.length;
    open(null);
  };

  const choose = (seat) => {
    own = choices.seats[seat - 1];
    $("advice").textContent = own.moves.length ? `${says.pick} ${own.ahead ? says.ahead : ""}` : says.wait;
    $("claims").replaceChildren(...own.claims.map((value) => make("label", {}, make("input", { type: "checkbox", value }), value)));
    $("claims").parentNode.hidden = !own.claims.length;
    restart();
  };

  orderPage(choose, () => {
    const claims = [...$("claims").querySelectorAll(":checked")].map((box) => box.value);
    return {
      lines: [
        [choices.keys[own.key], picked.map((move) => move.text).join(", ")],
        [choices.keys.replace, $("replace").value],
        [choices.keys.claim, claims.join(", ")],
      ],
      problems: picked.length || claims.length ? [] : [says.missing],
    };
  });
}
