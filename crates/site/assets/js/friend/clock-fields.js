/** The fields in which a clock is chosen. */

import { find } from "../dom.js";

/** @import { TimeControl } from "../../../../coach/api.d.ts" */

/**
 * Shows those that apply. The rest are also disabled, so that nothing unseen can make the form invalid.
 * @param {HTMLFormElement} form
 */
export function revealClockFields(form) {
  const kind = find(form, '[name="clock"]', HTMLSelectElement).value;
  const sitting = kind === "increment" || kind === "byoyomi";
  /** @type {Record<string, boolean>} */
  const applies = {
    sitting,
    days: kind === "days",
    "guest-sitting": sitting && form.querySelector('[name="unequal"]:checked') !== null,
  };
  for (const group of form.querySelectorAll("[data-for]")) {
    const isOff = !applies[group.getAttribute("data-for") ?? ""];
    group.toggleAttribute("hidden", isOff);
    for (const input of group.querySelectorAll("input")) input.disabled = isOff;
  }
}

/**
 * @param {FormData} chosen
 * @returns {TimeControl | null}
 */
export function readClock(chosen, prefix = "") {
  const kind = chosen.get("clock");
  if (kind === "days") return { kind, days: Number(chosen.get("days")) };
  if (kind !== "increment" && kind !== "byoyomi") return null;
  return {
    kind,
    main: 60 * Number(chosen.get(`${prefix}minutes`)),
    extra: Number(chosen.get(`${prefix}seconds`)),
  };
}

/** The values of the fields that show it. @param {TimeControl | null | undefined} control */
export function clockValues(control, prefix = "") {
  if (!control) return { clock: "" };
  if (control.kind === "days") return { clock: control.kind, days: control.days };
  return {
    clock: control.kind,
    [`${prefix}minutes`]: control.main / 60,
    [`${prefix}seconds`]: control.extra,
  };
}

/**
 * A field that already says the same is left alone, as someone may be typing in it.
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} values By the fields' names.
 */
export function fillIn(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const [field, text] = [form.elements.namedItem(name), String(value ?? "")];
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = Boolean(value);
    else if (field && "value" in field && String(field.value).trim() !== text) field.value = text;
  }
  if (form.elements.namedItem("clock")) revealClockFields(form);
}
