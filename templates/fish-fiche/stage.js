// Sets the board and the sheets as a frame of the replay has them.
"use strict";

function draw({ picture }, { followed, animate }) {
  const all = (selector) => [...document.querySelectorAll(`#stage ${selector}`)];
  const board = all(".board")[0], places = all(".place"), [from, to = from] = picture.moved;
  const spelt = (text) => text.replace(/[RBGYM]/g, (letter) => board.dataset.letters?.["RBGYM".indexOf(letter)] ?? letter);
  board.ariaLabel = `${board.ariaLabel.split(":")[0]}: ${spelt(picture.fish.join(" "))}`;
  all(".cell").forEach((cell, index) => cell.classList.toggle("moved", picture.moved.includes(index)));
  picture.fish.forEach(([letter, facing], index) => {
    const fish = places[index].querySelector("use");
    if (letter === ".") fish.removeAttribute("href");
    else fish.setAttribute("href", `#fish-${letter}`);
    fish.setAttribute("transform", `scale(${facing === "<" ? -0.92 : 0.92} 0.92)`);
    places[index].querySelector("text").textContent = letter === "." ? "" : spelt(letter);
  });
  all(".marks")[0].replaceChildren(...picture.marks.map(([kind, x, y, length, angle]) => {
    const mark = document.createElementNS(board.namespaceURI, "rect");
    const shape = { class: kind, x: -46, y: -38, width: length + 92, height: 76, rx: 38, transform: `translate(${x} ${y}) rotate(${angle})` };
    for (const [name, value] of Object.entries(shape)) mark.setAttribute(name, value);
    return mark;
  }));
  all(".sheet").forEach((sheet, index) => {
    const { seat, ticked, new: fresh, boxes } = picture.sheets[index];
    sheet.classList.toggle("followed", Boolean(followed?.(String(seat))));
    sheet.querySelector(".boxes").ariaLabel = `${ticked} / ${boxes}`;
    sheet.querySelectorAll("i").forEach((box, n) => (box.className = n >= ticked ? "" : n >= ticked - fresh ? "fresh" : "ticked"));
  });
  if (!animate || from === undefined) return;
  const timing = { duration: 500, easing: "ease-in-out" };
  const offset = (a, b) => `${((a % 4) - (b % 4)) * 100}px ${((a >> 2) - (b >> 2)) * 100}px`;
  if (from === to) places[to].firstChild.animate({ scale: [picture.moved.length > 1 ? "-1 1" : "0", "1 1"] }, timing);
  else for (const [a, b] of [[from, to], [to, from]]) places[b].firstChild.animate({ translate: [offset(a, b), "0 0"] }, timing);
}
