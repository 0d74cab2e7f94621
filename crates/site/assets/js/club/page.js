/** `<komadai-room>` joins a room on the server to the panels that its host, its players and its visitors see. */

import { closest, find } from "../dom.js";
import { showBanner } from "../friend/attention.js";
import { LinkBox, PrivateLink } from "../friend/links.js";
import { keepName, pageOf, usualName } from "../friend/seats.js";
import { drawButtons } from "../table/buttons.js";
import { Table } from "../table/table.js";
import { addressOf } from "../transport.js";
import { say } from "../words.js";
import { Boards } from "./boards.js";
import { answerCall, attend, isFirstCall } from "./calls.js";
import { Host } from "./host.js";
import { RoomLink } from "./link.js";
import { drawPlace, drawWayIn } from "./place.js";
import { drawRounds } from "./rounds.js";
import { Stage } from "./stage.js";
import { drawSolvers, drawStandings } from "./standings.js";
import { describeTerms, roomName } from "./terms.js";

/** @import { RoomView } from "../../../../server/api.d.ts" */

class Room extends HTMLElement {
  #table = new Table(this);
  #link = new RoomLink(location.pathname.split("/").at(-1) ?? "", () => this.#hear());
  #privateLink = new PrivateLink(
    this,
    this.#link.path,
    () => this.#link.token,
    (token) => this.#link.takePlace(token),
  );
  #host = new Host(this, this.#link, this.#table, this.#privateLink);
  #stage = new Stage(this, this.#link, this.#table);
  #boards = new Boards(find(this, ".boards", HTMLElement));
  #door = new LinkBox(find(this, ".door", HTMLElement));
  #wasConnected = false;

  /** What each `[data-action]` button does, besides those of the stage. @type {Record<string, () => unknown>} */
  #actions = {
    game: () => location.assign(pageOf(this.#link.view?.call.game ?? "")),
    rest: () => {
      const { you } = this.#link;
      return you && this.#link.act({ action: "rest", player: you.id, is_resting: !you.is_resting });
    },
    device: () => this.#privateLink.show(this.#link.token),
    round: () => this.#host.startRound(),
    puzzles: () => this.#host.sendPuzzles(),
    collect: () => this.#link.act({ action: "collect" }),
    add: () => this.#host.add(),
    settings: () => this.#host.arrange(),
    remove: () => this.#host.remove(),
    relink: () => this.#host.relink(),
    delete: () => this.#host.delete(),
    project: () => this.#project(true),
    unproject: () => this.#project(false),
  };

  /** What each `[data-do]` button does to the player, game or problem that it is about. @type {Record<string, (about: string) => unknown>} */
  #deeds = {
    edit: (player) => this.#host.edit(Number(player)),
    result: (game) => this.#host.rule(game),
    show: (game) => this.#stage.demonstration.follow(game),
    challenge: (player) => this.#link.act({ action: "challenge", player: Number(player) }),
    decline: (player) => this.#link.act({ action: "decline", player: Number(player) }),
    see: (index) => this.#stage.openProblem(Number(index)),
    problem: (index) => this.#stage.solving.open(Number(index)),
  };

  connectedCallback() {
    const { controls } = this.#stage;
    const all = Object.entries({ ...controls.actions, ...this.#actions });
    const actions = Object.fromEntries(all.map(([name, action]) => [name, () => this.#try(action)]));
    this.#table.listen({ ...controls, actions });
    this.addEventListener("click", ({ target }) => {
      const { do: deed, about = "" } = closest(target, "[data-do]")?.dataset ?? {};
      if (deed) this.#try(() => this.#deeds[deed]?.(about));
    });
    const leaveProjector = () => this.matches(".projecting") && this.#project(false);
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || leaveProjector());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && leaveProjector());
    const form = find(this, ".entering", HTMLFormElement);
    const field = Object.assign(find(form, "input", HTMLInputElement), { value: usualName() });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const joining = this.#link.join(field.value).then(() => keepName(field.value.trim()));
      const failure = (/** @type {Error} */ { message }) => say("not-done", { reason: message });
      find(form, ".fault", HTMLElement).textContent = await joining.then(() => "", failure);
    });
    for (const link of this.querySelectorAll("[data-file]")) {
      const query = `zone=${-new Date().getTimezoneOffset()}`;
      link.setAttribute(
        "href",
        addressOf(`${this.#link.path}/${link.getAttribute("data-file")}?${query}`).href,
      );
    }
  }

  /** Runs what a button does, and says why if that fails. @param {() => unknown} task */
  async #try(task) {
    showBanner("");
    try {
      await task();
    } catch (error) {
      showBanner(say("not-done", { reason: /** @type {Error} */ (error).message }));
    }
  }

  /** @param {boolean} isOn */
  #project(isOn) {
    this.classList.toggle("projecting", isOn);
    scrollTo({ top: 0 });
    if (this.#link.view) this.#draw(this.#link.view);
    (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  }

  #hear() {
    const { id, path, view, token, you, isConnected, isGone } = this.#link;
    const trouble = isGone ? say("room-gone") : isConnected ? "" : say("friend-reconnecting");
    find(this, ".connection", HTMLElement).textContent = trouble;
    if (isGone)
      for (const part of this.querySelectorAll(":scope > :not(.heading)"))
        part.toggleAttribute("hidden", true);
    const isReconnected = isConnected && !this.#wasConnected;
    this.#wasConnected = isConnected;
    if (!view || !isConnected) return;
    // A server that was restarted may have another address.
    if (isReconnected) this.#door.load(path);
    if (you) attend(id);
    if (view.call.lesson) isFirstCall(id, view.call.lesson);
    if (view.call.game && token) answerCall(id, view.call.game, token);
    this.#stage.demonstration.hear(view, isReconnected);
    this.#stage.solving.hear(you && view.task?.is_open ? view.task : null);
    this.#draw(view);
  }

  /** @param {RoomView} view */
  #draw(view) {
    const [{ you }, { is_host, task, rounds, friendlies }] = [this.#link, view];
    /** @type {(selector: string, isShown: unknown) => HTMLElement} */
    const show = (selector, isShown) =>
      Object.assign(find(this, selector, HTMLElement), { hidden: !isShown });
    this.ariaBusy = "false";
    find(this, "h1", HTMLElement).textContent = roomName(view);
    document.title = `${roomName(view)} · Komadai`;
    const round = rounds.length ? `${say("room-round", { number: rounds.length })} · ` : "";
    find(this, ".about-room", HTMLElement).textContent = round + describeTerms(view);
    drawWayIn(show(".entering", !you && !is_host), view);
    const [place, solvers] = [show(".place", you), show(".solvers", is_host && task)];
    if (you) drawPlace(place, view, you);
    if (is_host && task) drawSolvers(solvers, task);
    solvers.classList.toggle("is-closed", !task?.is_open);
    show(".hosting", is_host);
    show(".hall", true);
    show(".door", is_host && !view.is_locked);
    const start = find(this, '[data-action="round"]', HTMLElement);
    start.textContent = say("room-start", { number: rounds.length + 1 });
    start.classList.toggle("primary", !rounds.at(-1)?.pairings.some(({ result }) => !result));
    drawButtons(this, { collect: Boolean(task?.is_open), unproject: this.matches(".projecting") }, {});
    drawStandings(find(this, ".standings", HTMLElement), view);
    drawRounds(find(show(".rounds", rounds.length + friendlies.length), "div", HTMLElement), view);
    this.#boards.draw(view);
    this.#stage.draw();
  }
}

customElements.define("komadai-room", Room);
