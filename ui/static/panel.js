// Runs once for each panel. Gradio supplies `element` and `trigger`.
// A button or form with data-send='{...}' sends that object; a form adds its fields as `fields`.

function fieldsOf(form) {
  const fields = {};
  for (const [name, value] of new FormData(form)) (fields[name] ??= []).push(value);
  return fields;
}

function showReason(cell) {
  const grid = cell.closest(".matrix");
  grid.querySelector(".picked")?.classList.remove("picked");
  cell.classList.add("picked");
  grid.querySelector(".reason").textContent = cell.title;
  grid.querySelector(".behind").dataset.entry = cell.dataset.entry ?? "";
}

function openInLibrary(entry) {
  window.wantedEntry = entry;
  document.querySelector('#tabs [data-tab-id="library"]').click();
}

// A department's page over plain HTTP has no navigator.clipboard.
function copyBySelection(text) {
  const box = document.body.appendChild(document.createElement("textarea"));
  box.value = text;
  box.style.position = "fixed";
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  return copied;
}

async function copy(button) {
  if (navigator.clipboard) await navigator.clipboard.writeText(button.dataset.copy);
  else if (!copyBySelection(button.dataset.copy)) return;
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}

element.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.send) trigger("click", JSON.parse(button.dataset.send));
  else if (button?.dataset.copy) copy(button);
  else if (button?.classList.contains("cell")) showReason(button);
  else if (button?.dataset.entry) openInLibrary(button.dataset.entry);
});

// Such a form is sent when the focus leaves it changed, as well as on Enter.
element.addEventListener("focusout", (event) => {
  const form = event.target.closest("form[data-send-on-change]");
  if (!form || form.contains(event.relatedTarget)) return;
  const changed = (input) => input.value !== input.defaultValue;
  if ([...form.querySelectorAll("input")].some(changed)) form.requestSubmit();
});

element.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  trigger("click", { ...JSON.parse(form.dataset.send), fields: fieldsOf(form) });
  if (!("keep" in form.dataset)) form.reset();
});
