// The team builder. Its numbers and reserved words come from the rules, as data.
"use strict";
{
  const limits = data("limits"), traits = Object.keys(limits.traits);
  const roster = [...document.querySelectorAll("[data-group]")].map((row) => ({
    group: row.dataset.group, field: row.querySelector("input"), adjustments: [...row.querySelectorAll("select")],
  }));
  const sum = (fields) => fields.reduce((total, field) => total + Number(field.value), 0);
  const named = (fish) => tidy(fish.field.value);

  $("suggest").onclick = () => {
    const free = limits.names.filter((name) => roster.every((fish) => alike(named(fish), name)));
    for (const fish of roster) fish.field.value = named(fish) || (free.shift() ?? "");
  };

  const keepWithinLimits = (select) => {
    for (const option of select.options) {
      const value = Number($(select.dataset.trait).value) + Number(option.value);
      option.disabled = value < limits.least || value > limits.most;
    }
    if (select.selectedOptions[0].disabled) select.value = "0";
  };

  const tally = (id, text, good) => Object.assign($(id), { value: text, className: good ? "good" : "bad" });

  entryPage(() => {
    const adjustments = roster.flatMap((fish) => fish.adjustments);
    adjustments.forEach(keepWithinLimits);
    const spent = sum(traits.map($)), balance = sum(adjustments);
    for (const trait of traits) $(`${trait}-value`).value = $(trait).value;
    tally("spent", `${spent} / ${limits.points}`, spent === limits.points);
    tally("balance", `${balance > 0 ? "+" : ""}${balance}`, !balance);
    const changes = (fish) => fish.adjustments.filter((each) => Number(each.value)).map((each) => `${limits.traits[each.dataset.trait]} ${each.value}`);
    return {
      lines: [
        ...traits.map((trait) => [limits.traits[trait], $(trait).value]),
        ...limits.groups.map(({ key }) => [key, roster.filter((fish) => fish.group === key).map(named).join(", ")]),
        ...roster.map((fish) => [named(fish), changes(fish).join(", ")]),
      ],
      problems: [
        ...(spent === limits.points ? [] : [limits.bad_total.replace("%", limits.points)]),
        // Commas separate the names on the form.
        ...roster.flatMap((fish, index) => nameProblems(fish.field, [...limits.reserved, ...roster.slice(0, index).map(named)], /[,;]/)),
        ...(balance ? [limits.bad_balance] : []),
      ],
    };
  });
}
