// What covers the stage while there is nothing to play: a progress bar, or a message with a way on.

const curtain = document.querySelector("#curtain");
const bar = curtain.querySelector("progress");
const button = curtain.querySelector("button");

button.addEventListener("click", () => location.reload());

export function showProgress(share) {
  bar.value = share;
}

export function wait() {
  curtain.hidden = false;
}

export function raise() {
  curtain.hidden = true;
}

export function end(message, label) {
  curtain.querySelector("p").textContent = message;
  button.textContent = label;
  bar.hidden = true;
  button.hidden = false;
  curtain.hidden = false;
  document.querySelector("#stage").hidden = true;
  button.focus();
}
