"use strict";
const byId = id => document.getElementById(id);
const panel = byId("panel");
const hint = panel.firstElementChild;
const itemAt = target => target.closest?.(".node, .edge") ?? null;
let held = null;

function describe(item) {
  if (item.matches(".node")) {
    const details = byId(item.id + "d").cloneNode(true);
    details.removeAttribute("id");
    return details;
  }
  const sentence = document.createElement("p");
  sentence.className = "sentence";
  sentence.textContent = item.querySelector("title").textContent;
  return sentence;
}

function show(item) {
  document.querySelectorAll(".lit, .picked, .picking")
    .forEach(marked => marked.classList.remove("lit", "picked", "picking"));
  panel.replaceChildren(item ? describe(item) : hint);
  if (!item) return;
  const section = item.closest("section");
  const edges = item.matches(".edge")
    ? [item] : section.querySelectorAll(`[data-from="${item.id}"], [data-to="${item.id}"]`);
  section.classList.add("picking");
  item.classList.add("lit", "picked");
  for (const edge of edges) {
    [edge, byId(edge.dataset.from), byId(edge.dataset.to)].forEach(part => part.classList.add("lit"));
  }
}

function hold(item) {
  if (held?.matches(".node")) held.setAttribute("aria-pressed", "false");
  held = item;
  if (held?.matches(".node")) held.setAttribute("aria-pressed", "true");
}

function neighbour(node, [dx, dy]) {
  const offset = other => [other.offsetLeft - node.offsetLeft, other.offsetTop - node.offsetTop];
  const distance = other => Math.abs(offset(other)[0]) * 1000 + Math.abs(offset(other)[1]);
  return [...node.parentElement.querySelectorAll(".node")]
    .filter(other => dx ? offset(other)[0] * dx > 0 : offset(other)[0] === 0 && offset(other)[1] * dy > 0)
    .sort((a, b) => distance(a) - distance(b))[0];
}

const main = document.querySelector("main");
main.addEventListener("mouseover", event => {
  if (!held) show(itemAt(event.target) ?? itemAt(document.activeElement));
});
main.addEventListener("focusin", event => { if (!held) show(itemAt(event.target)); });
main.addEventListener("click", event => {
  const item = itemAt(event.target);
  hold(item === held ? null : item);
  show(item);
});
document.addEventListener("keydown", event => {
  const way = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}[event.key];
  if (event.key === "Escape") {
    hold(null);
    show(null);
  } else if (way && event.target.matches(".node") && !event.altKey && !event.metaKey) {
    event.preventDefault();
    hold(null);
    neighbour(event.target, way)?.focus();
  }
});
const showImplied = () => document.body.classList.toggle("all", byId("implied").checked);
byId("implied").addEventListener("change", showImplied);
showImplied();
const linked = byId(location.hash.slice(1));
if (linked?.matches(".node")) {
  hold(linked);
  show(linked);
}
