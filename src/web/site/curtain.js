// What covers the stage while there is nothing to play. While the page loads, boot.js looks after it.

import { button, find, stage } from "./elements.js";

const curtain = find("#curtain");

export function raise() {
  curtain.hidden = true;
  stage.hidden = false;
}

/**
 * @param {string} message
 * @param {import("./elements.js").Choice[]} choices
 */
export function lower(message, choices) {
  if (!curtain.hidden && find("#curtain p").textContent === message) return;
  find("#curtain p").textContent = message;
  find("#curtain div").replaceChildren(...choices.map(button));
  find("#curtain progress").hidden = find("#curtain small").hidden = stage.hidden = true;
  curtain.hidden = false;
  find("#curtain button").focus();
}
