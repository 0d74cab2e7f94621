/** The dialog that switches, adds, renames and removes profiles. It brings its own words and styles. */

import { element } from "../dom.js";
import { PREFIX } from "../storage.js";
import { language, pageAt, say } from "../words.js";
import { drawBadge } from "./badge.js";
import {
  allProfiles,
  changeProfile,
  createProfile,
  eraseProfile,
  FACES,
  LONGEST_NAME,
  looksFrom,
  nameOf,
  removeProfile,
  switchTo,
  unusedFace,
} from "./profiles.js";

/** @import { Profile } from "./profiles.js" */

const sheet = element("link", {
  rel: "stylesheet",
  href: new URL("../../css/profiles.css", import.meta.url).href,
});
const styled = new Promise((resolve) => {
  sheet.onload = sheet.onerror = resolve;
});
document.head.append(sheet);
const equipped = Promise.all([styled, import(`../../phrases/library-${language}.js`)]);

const dialog = element("dialog", {
  class: "sheet profiles",
  "aria-labelledby": "profiles-title",
  closedby: "any",
});
document.body.append(dialog);

export async function openSwitcher() {
  await equipped;
  if (!dialog.open) dialog.showModal();
  showAll();
}

/**
 * @param {string} title
 * @param {(Node | string)[]} parts
 */
function show(title, ...parts) {
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: "profiles-title" }, title),
    ...parts,
  );
  dialog.replaceChildren(form);
  /** @type {HTMLElement | null} */ (form.querySelector("[autofocus]"))?.focus();
  return form;
}

/**
 * @param {string | Node[]} content
 * @param {() => void} pressed
 * @param {Record<string, string>} [attributes]
 */
function button(content, pressed, attributes = {}) {
  const made = element("button", { type: "button", class: "button", ...attributes }, ...[content].flat());
  made.addEventListener("click", pressed);
  return made;
}

/** @param {string} face */
const drawFace = (face) => element("span", { class: "face", "aria-hidden": "true" }, face);

/** @param {boolean} isStored */
function afterChange(isStored) {
  drawBadge();
  showAll(isStored ? "" : say("profile-unsaved"));
}

function showAll(warning = "") {
  const profiles = allProfiles();
  const removed = profiles.filter(({ prefix, removed }) => removed && prefix !== PREFIX);
  const present = profiles.filter((profile) => !removed.includes(profile));
  const adding = button([drawFace("＋"), new Text(say("profile-add"))], () => showForm(null), {
    class: "person new",
  });
  const backup = element("a", { href: `${pageAt("games")}#backup` }, say("profile-backup"));
  backup.addEventListener("click", () => dialog.close());
  show(
    say("profile-who"),
    element("ul", { class: "people" }, ...present.map(drawPerson), element("li", {}, adding)),
    warning && element("p", { role: "alert" }, warning),
    removed.length ? element("h3", {}, say("profile-removed")) : "",
    removed.length ? element("ul", { class: "removed" }, ...removed.map(drawRemoved)) : "",
    element("p", { class: "hint" }, say("profile-explained"), " ", backup),
    element("div", { class: "choices" }, element("button", { class: "button" }, say("profile-close"))),
  );
}

/** @param {Profile} profile */
function drawPerson(profile) {
  const [isCurrent, name] = [profile.prefix === PREFIX, nameOf(profile)];
  const choosing = button(
    [drawFace(profile.face), new Text(name)],
    () => (isCurrent ? dialog.close() : switchTo(profile.prefix)),
    { class: "person", ...(isCurrent && { "aria-current": "true", autofocus: "" }) },
  );
  const editing = button(say("profile-edit"), () => showForm(profile), {
    class: "edit",
    "aria-label": say("library-action-on", { action: say("profile-edit"), name }),
  });
  return element("li", {}, choosing, editing);
}

/** @param {Profile} profile */
function drawRemoved(profile) {
  return element(
    "li",
    {},
    element("span", {}, drawFace(profile.face), " ", nameOf(profile)),
    button(say("profile-restore"), () => afterChange(changeProfile(profile.prefix, { removed: null }))),
    button(say("profile-erase"), () => showErasing(profile)),
  );
}

/** @param {Profile | null} profile Null for a new one. */
function showForm(profile) {
  const name = element("input", { maxlength: String(LONGEST_NAME), autocomplete: "off", autofocus: "" });
  Object.assign(name, { value: profile?.name ?? "", required: profile?.name !== "" });
  name.pattern = ".*\\S.*";
  const chosen = profile?.face ?? unusedFace();
  const faces = Object.entries(FACES).map(([id, face]) => {
    const radio = element("input", { type: "radio", name: "face", "aria-label": say(`face-${id}`) });
    return element(
      "label",
      {},
      Object.assign(radio, { value: face, checked: face === chosen }),
      drawFace(face),
    );
  });
  const isRemovable = profile && profile.prefix !== PREFIX;
  const form = show(
    profile ? say("profile-editing") : say("profile-new"),
    element("label", { class: "field" }, say("profile-name"), name),
    element(
      "fieldset",
      {},
      element("legend", {}, say("profile-face")),
      element("div", { class: "segmented faces" }, ...faces),
    ),
    profile && !isRemovable ? element("p", { class: "hint" }, say("profile-in-use")) : "",
    element(
      "div",
      { class: "choices" },
      element("button", { class: "button primary" }, profile ? say("library-save") : say("profile-create")),
      button(say("profile-back"), () => showAll()),
      isRemovable ? button(say("profile-remove"), () => afterChange(removeProfile(profile.prefix))) : "",
    ),
  );
  let isSwitching = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isSwitching) return;
    const looks = looksFrom({ name: name.value, face: new FormData(form).get("face") });
    if (profile) return afterChange(changeProfile(profile.prefix, looks));
    const prefix = createProfile(looks);
    isSwitching = prefix !== null;
    if (prefix) switchTo(prefix);
    else afterChange(false);
  });
}

/** @param {Profile} profile */
function showErasing(profile) {
  const erase = () => {
    eraseProfile(profile.prefix);
    showAll();
  };
  show(
    say("profile-erase-title", { name: nameOf(profile) }),
    element("p", {}, say("profile-erase-detail")),
    element(
      "div",
      { class: "choices" },
      button(say("library-erase"), erase, { class: "button primary" }),
      button(say("profile-back"), () => showAll(), { autofocus: "" }),
    ),
  );
}
