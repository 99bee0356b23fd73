// The server renders the whole page. This sends each change to it, and brings the page up to date
// without moving the focus or closing what is open.
"use strict";

const main = document.querySelector("main");
let queue = Promise.resolve(); // so that changes arrive in the order in which they were made
let waiting = 0;
let started = false;
let poll, typing;

function enqueue(task) {
  waiting += 1;
  main.ariaBusy = "true";
  queue = queue
    .then(async () => {
      if (!started) await task();
      if (!started && waiting === 1) await refresh();
      document.getElementById("closed").hidden = true;
    })
    .catch(() => (document.getElementById("closed").hidden = started))
    .finally(() => (main.ariaBusy = String(--waiting > 0)));
}

async function refresh() {
  const response = await fetch(location.pathname);
  const text = await response.text();
  if (!response.ok) return showFault(main, text);
  // He may have made another change meanwhile, which this copy of the page would seem to undo.
  if (waiting > 1) return;
  const before = main.querySelector("audio")?.src;
  update(main, new DOMParser().parseFromString(text, "text/html").querySelector("main"));
  const audio = main.querySelector("audio");
  if (audio && audio.src !== before) audio.play().catch(() => {});
  watchJobs();
}

function watchJobs() {
  clearTimeout(poll);
  if (main.querySelector("[data-running]")) poll = setTimeout(() => enqueue(() => {}), 1500);
}

// Make `old` like `fresh`. What he is writing, and what is marked data-keep, is left alone.
function update(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const beingWritten = old.type === "text" && (old === document.activeElement || old.ariaInvalid);
  if (old.hasAttribute("data-keep") || beingWritten) return;
  const { checked, value } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || name === "aria-busy") continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  const olds = [...old.childNodes], freshes = [...fresh.childNodes];
  freshes.forEach((node, place) => (olds[place] ? update(olds[place], node) : old.append(node)));
  olds.slice(freshes.length).forEach((node) => node.remove());
  if (old.matches("input, select")) Object.assign(old, { checked, value });
}

function showFault(control, text) {
  const place = control.closest("form, section") ?? main.querySelector("section");
  const line = place.querySelector(".fault");
  line.textContent = text;
  if (text) line.scrollIntoView({ block: "nearest" });
}

function post(control, path, fields, then = () => {}) {
  const body = new URLSearchParams(fields);
  enqueue(async () => {
    try {
      const response = await fetch(path, { method: "POST", body });
      showFault(control, response.ok ? "" : await response.text());
      if (control.type === "text") control.ariaInvalid = response.ok ? null : "true";
      if (response.ok) await then(response);
    } finally {
      control.ariaDisabled = null;
    }
  });
}

function choose(control) {
  const value = control.type === "checkbox" && !control.checked ? "" : control.value;
  const then = control.closest("[data-reload]") ? () => location.reload() : undefined;
  post(control, "choose", { control: control.name, value }, then);
}

async function download(response, name) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(await response.blob());
  link.click();
}

function showThatItHasStarted() {
  started = main.hidden = document.querySelector("nav").hidden = true;
  document.getElementById("started").hidden = false;
  document.getElementById("started").focus();
}

async function review(form) {
  const place = document.getElementById(form.dataset.review);
  const text = form.elements.text.value;
  if (!text.trim()) return place.replaceChildren();
  const response = await fetch("review", { method: "POST", body: new URLSearchParams(new FormData(form)) });
  const answer = await response.text();
  if (text !== form.elements.text.value) return;
  if (response.ok) place.innerHTML = answer; // the server has escaped his words
  else place.textContent = answer;
}

main.addEventListener("change", ({ target }) => {
  if (target.matches("[data-choice]")) choose(target);
});

main.addEventListener("click", ({ target }) => {
  if (target.matches("button[data-choice]")) choose(target);
  if (!target.matches("button[data-post]")) return;
  post(target, target.dataset.post, { [target.name]: target.value }, (response) => {
    if (target.name === "download") return download(response, target.value);
    if (target.name === "start") showThatItHasStarted();
  });
});

main.addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.ariaDisabled) return; // a second click would save it twice
  form.ariaDisabled = "true";
  post(form, form.dataset.post, new FormData(form), () => {
    if (form.dataset.then) return location.assign(form.dataset.then);
    form.reset();
    if (form.dataset.review) review(form);
  });
});

main.addEventListener("input", ({ target: { form } }) => {
  if (!form?.dataset.review) return;
  clearTimeout(typing);
  typing = setTimeout(() => review(form).catch(() => {}), 400);
});

// Another tab may have changed something.
window.addEventListener("focus", () => enqueue(() => {}));
watchJobs();
