import { element } from "./dom.js";

/**
 * @param {string} text
 * @param {HTMLElement} near An element that can take the focus just now: within an open dialog, if there is one.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyText(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP, as on a home network, has no clipboard but this one.
    const [focused, field] = [
      document.activeElement,
      element("textarea", { class: "unseen", readonly: "" }, text),
    ];
    near.append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}
