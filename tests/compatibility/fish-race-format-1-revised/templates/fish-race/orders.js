// One row a fish, offering the menu that the rules gave for it.
"use strict";
{
  const choices = data("choices"), list = $("fish-orders"), all = $("all-babies").querySelector("select");
  let rows = [];

  const row = (fish, seat) => {
    const menu = choices.menus[fish.menu];
    const order = make("select", { id: `order-${fish.id}` }, ...menu.orders.map((each) => new Option(each.label, each.text)));
    const rivals = parts.names.filter((_, index) => index + 1 !== seat).map((name) => new Option(`${list.dataset.target} ${name}`, name));
    const target = make("select", { id: `target-${fish.id}`, ariaLabel: `${fish.name}, ${list.dataset.target}`, hidden: !menu.targets },
      new Option(list.dataset.noTarget, ""), ...(menu.targets ? rivals : []));
    const portrait = document.querySelector(`.river [data-piece="${fish.id}"]`).cloneNode(true);
    portrait.classList.remove("dim", "hide");
    portrait.querySelector(".mark")?.remove();
    const label = make("label", { htmlFor: order.id }, fish.name, " ", make("small", {}, menu.where));
    const element = make("div", { className: "order" }, make("div", { className: "portrait" }, portrait), make("div", {}, label, order, target));
    return { fish, menu, order, target, element };
  };

  const choose = (seat) => {
    for (const fish of document.querySelectorAll(".river .fish")) fish.classList.toggle("dim", !fish.dataset.piece.startsWith(`${seat}.`));
    rows = choices.teams[seat - 1].map((fish) => row(fish, seat));
    const babies = rows.filter(({ fish }) => fish.baby), shortcut = all.parentNode;
    shortcut.hidden = babies.length < 2;
    list.replaceChildren(...(rows.length ? rows.map(({ element }) => element) : [list.dataset.none]), shortcut);
    babies[0]?.element.before(shortcut);
  };

  all.oninput = () => {
    for (const { fish, menu, order } of rows) {
      const wanted = menu.orders.find(({ kind }) => kind === all.value);
      if (fish.baby && wanted) order.value = wanted.text;
    }
  };

  orderPage(choose, () => ({
    lines: rows.length
      ? rows.map(({ fish, order, target }) => [fish.name, order.value + (target.value && `, ${choices.target} ${target.value}`)])
      : [[parts.keys.confirm, "ok"]],
  }));
}
