/** The page that makes a room, and lists those that this profile is in. */

import { element, find } from "../dom.js";
import { revealClockFields } from "../friend/clock-fields.js";
import { request } from "../transport.js";
import { language, say } from "../words.js";
import { roomPage } from "./calls.js";
import { allPlaces, keepPlace } from "./places.js";
import { readTerms, roomName } from "./terms.js";

/** @import { Ticket } from "../../../../server/api.d.ts" */

const form = find(document, ".entrance form", HTMLFormElement);
const button = find(form, ".primary", HTMLButtonElement);

function drawRooms() {
  const items = allPlaces().map((place) => {
    const facts = [new Date(place.since).toLocaleDateString(language), place.isHost && say("room-hosting")];
    const words = [
      element("b", {}, roomName(place)),
      element("small", {}, facts.filter(Boolean).join(" · ")),
    ];
    return element("li", {}, element("a", { href: roomPage(place.id) }, ...words));
  });
  find(document, ".your-rooms", HTMLElement).hidden = items.length === 0;
  find(document, ".your-rooms ul", HTMLElement).replaceChildren(...items);
}

async function create() {
  const terms = readTerms(new FormData(form));
  /** @type {Ticket} */
  const { id, token } = await request("rooms", { body: terms });
  if (!keepPlace(id, { token, name: terms.name, variant: terms.variant, isHost: true }))
    throw new Error(say("seat-refused"));
  location.assign(roomPage(id));
}

form.addEventListener("change", () => revealClockFields(form));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  button.disabled = true;
  create().catch(({ message }) => {
    find(form, ".fault", HTMLElement).textContent = say("not-done", { reason: message });
    button.disabled = false;
  });
});
addEventListener("pageshow", () => {
  button.disabled = false;
  revealClockFields(form);
  drawRooms();
});
