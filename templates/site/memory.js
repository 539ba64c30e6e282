// What the browser keeps of a form between visits. It is the first part of the site's form.js.
"use strict";

const memory = (() => {
  /** A browser may refuse to store, or even to be asked. `put` tells whether it did. */
  const shelf = (name) => ({
    get(key) {
      try {
        return JSON.parse(window[name].getItem(`adjudicator/${key}`));
      } catch {
        return null;
      }
    },
    put(key, value) {
      try {
        if (value) window[name].setItem(`adjudicator/${key}`, JSON.stringify(value));
        else window[name].removeItem(`adjudicator/${key}`);
        return true;
      } catch {
        return false;
      }
    },
  });

  const isBox = (field) => field.type === "checkbox";
  const valueOf = (field) => (isBox(field) ? field.checked : field.value);

  /** The fields of a form by lasting names. Never the password, nor one that a script keeps its own way. */
  const fields = (root) => new Map([...root.querySelectorAll("input, select, textarea")]
    .map((field, index) => [field.id || (isBox(field) ? field.value : `#${index}`), field])
    .filter(([name, field]) => name !== "password" && !("unkept" in field.dataset)));

  const describe = (field) => {
    const label = field.ariaLabel ?? field.labels[0]?.firstChild?.textContent;
    const chosen = field.selectedOptions?.[0]?.text;
    return [label?.trim() || field.value, chosen].filter(Boolean).join(" – ");
  };

  return {
    lasting: shelf("localStorage"),
    /** Gone when the tab is closed. */
    tab: shelf("sessionStorage"),
    values: (root) => new Map([...fields(root)].map(([name, field]) => [name, valueOf(field)])),
    /** Each field that differs from `blank`: its name, its value, and both in words. */
    changes: (root, blank) => [...fields(root)]
      .filter(([name, field]) => valueOf(field) !== blank.get(name))
      .map(([name, field]) => [name, valueOf(field), describe(field)]),
    /** Sets those fields again, and gives in words the choices that are no longer offered. */
    restore(root, changes) {
      const found = fields(root), lost = [];
      for (const [name, value, words] of changes) {
        const field = found.get(name);
        if (!field || (field.options && ![...field.options].some((option) => option.value === value))) lost.push(words);
        else field[isBox(field) ? "checked" : "value"] = value;
      }
      return lost;
    },
  };
})();
