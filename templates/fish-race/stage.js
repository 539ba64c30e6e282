// Puts each fish where a frame of the replay has it: [section, size, mark, place], in id order.
"use strict";

const draw = (() => {
  const order = (fish) => fish.dataset.piece.split(".").reduce((seat, number) => seat * 100 + Number(number));
  const school = [...document.querySelectorAll("#stage .fish")].sort((a, b) => order(a) - order(b));
  const shoals = { 0: document.getElementById("gone") };
  for (const shoal of document.querySelectorAll("#stage .shoal")) shoals[shoal.dataset.section] = shoal;
  const spot = (fish) => (fish.parentNode === shoals[0] ? null : fish.getBoundingClientRect());

  const dress = (fish, size, mark) => {
    fish.setAttribute("class", `fish ${mark}`);
    fish.style.setProperty("--size", size);
    fish.querySelector(".mark")?.remove();
    fish.querySelector("use").setAttribute("href", mark === "eaten" ? "#bones" : "#fish");
    if (!mark || mark === "eaten") return;
    const sign = fish.appendChild(document.createElementNS(fish.namespaceURI, "use"));
    for (const [name, value] of Object.entries({ class: "mark", href: `#m-${mark}`, x: 7, y: -13 })) sign.setAttribute(name, value);
  };

  /** Scrolls only if the fish is hidden by the controls, or off the screen. */
  const bringIntoView = (fish, animate) => {
    const box = fish && spot(fish), told = document.getElementById("told");
    const controls = document.getElementById("controls").getBoundingClientRect();
    const top = box && controls.left < box.right ? controls.bottom : 0; // on a phone held sideways, they are beside it
    const bottom = getComputedStyle(told).position === "fixed" ? told.getBoundingClientRect().top : innerHeight;
    if (!box || (box.top > top && box.bottom < bottom)) return;
    scrollBy({ top: box.top - (top + bottom) / 2, behavior: animate ? "smooth" : "instant" });
  };

  return (frame, { lines, followed, animate }) => {
    const before = school.map(spot), scrolled = scrollY, states = frame.picture.fish;
    const busy = lines.filter(({ seat }) => seat).sort((a, b) => (b.kind === "catch") - (a.kind === "catch")).flatMap(({ about }) => about);
    for (const index of [...school.keys()].sort((a, b) => states[a][3] - states[b][3])) {
      const fish = school[index], [section, size, mark] = states[index];
      fish.getAnimations().forEach((each) => each.cancel());
      dress(fish, size, mark);
      fish.classList.toggle("dim", Boolean(followed) && !followed(fish.dataset.piece));
      fish.classList.toggle("busy", busy.includes(fish.dataset.piece));
      shoals[section].append(fish);
    }
    const after = school.map(spot), shift = scrolled - scrollY;
    const swimming = school.filter((fish, index) => states[index][0] > 0 && !fish.classList.contains("dim"));
    const star = school.find((fish) => fish.dataset.piece === busy[0] && !fish.classList.contains("dim"));
    swimming.sort((a, b) => a.parentNode.dataset.section - b.parentNode.dataset.section);
    bringIntoView(star ?? swimming[swimming.length >> 1] ?? shoals[-1].firstChild, animate);
    if (!animate) return;
    school.forEach((fish, index) => {
      const from = before[index], to = after[index];
      if (from && to) fish.animate({ translate: [`${from.left - to.left}px ${from.top + shift - to.top}px`, "0 0"] }, { duration: 700, easing: "ease-in-out" });
    });
  };
})();
